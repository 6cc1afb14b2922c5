"""The client, which assembles the features, and its connection to Discord."""
