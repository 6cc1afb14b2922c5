"""The web server, and the streams that keep its pages current."""
