"""Reading a board from a picture: its grid, then colours and letters, then whole words."""
