"""What a model in json mode may ask for, given what the traveller said."""
