#nullable enable
using System;
using System.Text;

namespace Flipbook
{
    /// <summary>The sides that a character can face, clockwise with y down.</summary>
    public enum Facing
    {
        /// <summary>Toward (1, 0).</summary>
        Right,

        /// <summary>Toward (1, 1).</summary>
        DownRight,

        /// <summary>Toward (0, 1).</summary>
        Down,

        /// <summary>Toward (-1, 1).</summary>
        DownLeft,

        /// <summary>Toward (-1, 0).</summary>
        Left,

        /// <summary>Toward (-1, -1).</summary>
        UpLeft,

        /// <summary>Toward (0, -1).</summary>
        Up,

        /// <summary>Toward (1, -1).</summary>
        UpRight,
    }

    /// <summary>One thing that a character can be doing, and the clip that shows it.</summary>
    public sealed class State : Named
    {
        internal State(string name, int index)
            : base(name, index) => ShortName = new ShortName(Encoding.UTF8.GetBytes(name));

        /// <summary>Its clip; null if it shows nothing, or has <see cref="Sides"/>.</summary>
        public Clip? Clip { get; internal set; }

        /// <summary>In place of one clip: the one nearest to the facing plays.</summary>
        public ReadOnlyArray<(Facing Facing, Clip Clip)> Sides { get; internal set; }

        /// <summary>Clip time per unit of time.</summary>
        public double Speed => (double)Rate / Playhead.NormalSpeed;

        /// <summary>Whether <see cref="Clip"/> is mirrored while the character faces left.</summary>
        public bool Mirror { get; internal set; }

        /// <summary>The speed in millionths.</summary>
        internal long Rate { get; set; } = Playhead.NormalSpeed;

        /// <summary>The transitions that can leave it, in their order.</summary>
        internal Transition[] Leaving { get; private set; } = Array.Empty<Transition>();

        /// <summary>Whether any of them waits for the end of the clip or of a cycle.</summary>
        internal bool WaitsForEnd { get; private set; }

        /// <summary>Whether any of them waits for a frame.</summary>
        internal bool WaitsForFrame { get; private set; }

        internal ShortName ShortName { get; }

        internal void PickLeaving(Transition[] all)
        {
            Leaving = Array.FindAll(all, transition => transition.Leaves(this));
            WaitsForEnd = Array.Exists(Leaving, transition => transition.AtEnd);
            WaitsForFrame = Array.Exists(Leaving, transition => transition.FromFrame > 0);
        }

        internal long TimeToNextAfter(long timeInState)
        {
            long soonest = long.MaxValue;
            foreach (Transition transition in Leaving)
            {
                if (transition.After.Count > timeInState)
                    soonest = Math.Min(soonest, transition.After.Count - timeInState);
            }
            return soonest;
        }
    }
}
