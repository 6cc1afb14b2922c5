"""What a night's buttons, menus and forms do."""
