#nullable enable

namespace Flipbook
{
    /// <summary>What an event reports.</summary>
    public enum EventKind
    {
        /// <summary>A frame with this event was entered, or a span begins.</summary>
        Frame,

        /// <summary>A cycle has ended, and another follows.</summary>
        Looped,

        /// <summary>A finite clip has run out.</summary>
        Finished,

        /// <summary>A machine has entered a state.</summary>
        Enter,

        /// <summary>A machine has left a state.</summary>
        Exit,

        /// <summary>A span ends.</summary>
        SpanEnd,

        /// <summary>A frame with root motion was entered.</summary>
        Move,
    }

    /// <summary>Something that happened during a step.</summary>
    public readonly struct FlipbookEvent
    {
        internal FlipbookEvent(
            EventKind kind,
            string name,
            Frame? frame,
            FrameValue? value = null,
            long count = 1,
            Move move = default
        )
        {
            (Kind, Name, Value, Count, Move) = (kind, name, value, count, move);
            Clip = Flipbook.Clip.IdOf(frame?.Clip);
            Frame = frame?.Index ?? 0;
        }

        /// <summary>What it reports.</summary>
        public EventKind Kind { get; }

        /// <summary>
        /// An event's or span's own name; for <c>Enter</c> and <c>Exit</c> the state's; else the clip's.
        /// </summary>
        public string Name { get; }

        /// <summary>The clip that it happened in.</summary>
        public ClipId Clip { get; }

        /// <summary>The index of its frame. A span ends with the last frame that it showed.</summary>
        public int Frame { get; }

        /// <summary>
        /// How many <c>Looped</c> events it stands for: above 1 only when a very long step skips cycles.
        /// </summary>
        public long Count { get; }

        /// <summary>For <c>Frame</c> and <c>SpanEnd</c>, the frame's value of the same name, if it has one.</summary>
        public FrameValue? Value { get; }

        /// <summary>For <c>Move</c>, how far the object moves, mirrored as the pose is.</summary>
        public Move Move { get; }
    }
}
