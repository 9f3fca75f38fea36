"""The microphone and the speaker.

Each device is held by a process of its own. A frozen sound server blocks PortAudio for good, and only a
process can be killed and started afresh. It also keeps the sound from stuttering while the host computes.
"""
