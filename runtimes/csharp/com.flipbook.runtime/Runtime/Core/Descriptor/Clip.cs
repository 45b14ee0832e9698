#nullable enable

namespace Flipbook
{
    /// <summary>The order in which a clip's frames cycle.</summary>
    public enum PlayDirection
    {
        /// <summary>1 2 3.</summary>
        Forward,

        /// <summary>3 2 1.</summary>
        Reverse,

        /// <summary>1 2 3 2.</summary>
        PingPong,

        /// <summary>3 2 1 2.</summary>
        PingPongReverse,
    }

    /// <summary>An animation: frames, and the order in which they play.</summary>
    public sealed class Clip : Named
    {
        internal Clip(string name, int index)
            : base(name, index) { }

        /// <summary>Its frames. There is at least one.</summary>
        public ReadOnlyArray<Frame> Frames { get; internal set; }

        /// <summary>How many cycles play; 0 for an endless loop.</summary>
        public int Repeat { get; internal set; }

        /// <summary>The order of the frames between the intro and the outro.</summary>
        public PlayDirection Direction { get; internal set; }

        /// <summary>How many leading frames play only once.</summary>
        public int Intro { get; internal set; }

        /// <summary>How many trailing frames play only once: after the repeats, or when a loop is released.</summary>
        public int Outro { get; internal set; }

        /// <summary>Whether it is mirrored in x.</summary>
        public bool FlipX { get; internal set; }

        /// <summary>Whether it is mirrored in y.</summary>
        public bool FlipY { get; internal set; }

        /// <summary>The whole length of a finite clip, or the intro and one cycle of an endless loop.</summary>
        public Flicks Duration => new(Schedule.Length);

        internal Schedule Schedule { get; private set; } = null!;

        /// <summary>The play order once it is released. For a loop that is the same slots, then the tail.</summary>
        internal Schedule Ending { get; private set; } = null!;

        internal static ClipId IdOf(Clip? clip) => (ClipId)(clip?.Index ?? -1);

        internal Frame? FrameAt(int index) => (uint)index < (uint)Frames.Count ? Frames[index] : null;

        internal void Prepare()
        {
            for (int index = 0; index < Frames.Count; index++)
                Frames[index].Prepare(this, index);
            Schedule = new Schedule(this, Repeat);
            Ending = Schedule.Loops ? new Schedule(this, 1) : Schedule;
        }
    }
}
