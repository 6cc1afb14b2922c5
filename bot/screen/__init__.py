"""The room's screen: a read-only web page that follows a channel's night."""
