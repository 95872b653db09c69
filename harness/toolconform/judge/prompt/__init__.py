"""The way in: compares what a request sent with what reached the model."""
