"""Pictures for a phone. Nothing here loads Pillow until a picture is drawn."""
