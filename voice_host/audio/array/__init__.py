"""Using every microphone of a device. Nothing here knows where the microphones are."""
