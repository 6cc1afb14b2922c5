"""What buttons, menus and forms do. Importing a module here registers its handlers."""
