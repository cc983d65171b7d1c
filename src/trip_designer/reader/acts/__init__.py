"""What each act comes to. Importing the package fills `interpreter.HANDLERS`."""

from trip_designer.reader.acts import adding, answering, changing, lists, looking, questions, routes, trips

__all__ = ["adding", "answering", "changing", "lists", "looking", "questions", "routes", "trips"]
