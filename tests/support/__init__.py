"""What the tests judge with. Nothing here imports the generator or the generated package."""
