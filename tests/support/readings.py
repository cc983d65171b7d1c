"""A scripted reader, for tests of what the agent does with a reading."""

from trip_designer.agent.reading import Reading
from trip_designer.tools.call import Call


def call(tool, /, **arguments):
    return Call(name=tool, arguments=arguments)


class ScriptedReader:
    """It understands only the messages that it is given, and takes for a claim whatever holds one of `claims`."""

    def __init__(self, readings=None, *, claims=(), notice=None):
        self.readings, self.claims, self.notice = readings or {}, claims, notice
        self.scenes = []

    def read(self, scene):
        self.scenes.append(scene)
        return self.readings.get(scene.message, Reading(sure=False, text="I did not follow that."))

    def claims_change(self, sentence):
        return any(claim in sentence for claim in self.claims)


def reads(product, *arguments, **options):
    product.services.agent.reader = reader = ScriptedReader(*arguments, **options)
    return reader
