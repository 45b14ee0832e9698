#nullable enable

namespace Flipbook
{
    /// <summary>All that a player remembers. It is a value, so one assignment copies a player.</summary>
    internal struct PlayerState
    {
        public Descriptor Descriptor;
        public Clip? Clip, QueuedClip;
        public Skin? Skin;

        /// <summary>The play order of the clip: its ending, once it is released.</summary>
        public Schedule? Schedule;

        /// <summary>The frame of <see cref="Slot"/>.</summary>
        public Frame? Frame;

        /// <summary>The frame that lists the spans whose beginning a handler has had, and not their end.</summary>
        public Frame? OpenSpans;

        public long Time;

        /// <summary>
        /// Time left before the frame changes. A step only counts this down until then. It is 0 whenever the next step
        /// needs more work, as after a seek or at another speed than 1.
        /// </summary>
        public long FlicksUntilChange;

        public int Slot;

        /// <summary>In millionths.</summary>
        public int Speed;

        /// <summary>Millionths of a flick left over from scaling the last step.</summary>
        public int SpeedRemainder;

        public Flips Flips;
        public bool Finished, Released, Paused, Backwards;

        /// <summary>There has been no step or seek since the clip started.</summary>
        public bool JustStarted;

        /// <summary>The frame was entered, but its events have not fired yet.</summary>
        public bool FrameEventsPending;

        /// <summary>The open spans may differ from those of the frame that shows.</summary>
        public bool SpansOutOfDate;

        /// <summary>All open spans must end, even those that the next frame lists.</summary>
        public bool SpansInterrupted;

        public PlayerState(Descriptor descriptor)
            : this() => (Descriptor, Speed) = (descriptor, Playhead.NormalSpeed);

        public readonly long LocalTime => Schedule!.Local(Time);

        public readonly long TimeToNextFrame => Schedule!.Starts[Slot + 1] - LocalTime;

        /// <summary>A seek must follow if the clip is another one.</summary>
        public void SetClip(Clip? clip, bool released)
        {
            (Clip, Released) = (clip, released);
            Schedule = released ? clip?.Ending : clip?.Schedule;
        }

        public void ShowSlot(int slot) => (Slot, Frame) = (slot, Schedule!.Frames[slot]);

        public readonly FlipbookEvent ClipEvent(EventKind kind, long count = 1, Move move = default) =>
            new(kind, Clip?.Name ?? "", Frame, null, count, move);
    }
}
