"""What any feature needs of Discord: replies, layout, presses, options, posts and timers."""
