"""What each move was worth, from what its player could see. Pure Python."""
