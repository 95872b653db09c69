"""Controls: extra requests that show whether the model or the server caused a symptom."""
