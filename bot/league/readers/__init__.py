"""A season's settings and past results, as organizers type and save them."""
