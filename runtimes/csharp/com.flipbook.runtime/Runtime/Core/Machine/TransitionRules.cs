#nullable enable
using System;

namespace Flipbook
{
    /// <summary>What a transition does when it holds. Whichever it is, it uses up the triggers that it tests.</summary>
    public enum TransitionEffect
    {
        /// <summary>The machine enters the target now.</summary>
        EntersState,

        /// <summary>It releases the loop, and the target is entered once the clip has finished.</summary>
        WaitsForFinish,

        /// <summary>The state plays on, and the transitions below are not looked at.</summary>
        KeepsState,

        /// <summary>The state plays on, but a transition below may still win.</summary>
        SearchGoesOn,
    }

    /// <summary>Which parts of a transition hold. A part that the transition does not use holds.</summary>
    public readonly struct TransitionStatus
    {
        internal TransitionStatus(bool from, bool when, bool after, bool atEnd, bool fromFrame) =>
            (From, When, After, AtEnd, FromFrame) = (from, when, after, atEnd, fromFrame);

        /// <summary>Whether it leaves the current state.</summary>
        public bool From { get; }

        /// <summary>Whether all its conditions hold.</summary>
        public bool When { get; }

        /// <summary>Whether the state has lasted long enough.</summary>
        public bool After { get; }

        /// <summary>Whether the clip is at its end.</summary>
        public bool AtEnd { get; }

        /// <summary>Whether the clip has reached the frame.</summary>
        public bool FromFrame { get; }

        /// <summary>Whether all five hold.</summary>
        public bool Holds => From && When && After && AtEnd && FromFrame;
    }

    /// <summary>
    /// Where a machine is: all that a transition looks at, apart from the parameters. A step decides by the methods
    /// here, so a debug overlay that asks them cannot disagree with the game.
    /// </summary>
    public readonly struct MachinePosition
    {
        /// <summary>A position that need not be that of any machine.</summary>
        public MachinePosition(
            StateId state,
            Flicks timeInState,
            int frame,
            int frameCount,
            bool finished,
            bool atCycleEnd
        )
        {
            (State, TimeInState, Frame, FrameCount) = (state, timeInState, frame, frameCount);
            (Finished, AtCycleEnd) = (finished, atCycleEnd);
        }

        /// <summary>The state.</summary>
        public StateId State { get; }

        /// <summary>The time since it was entered.</summary>
        public Flicks TimeInState { get; }

        /// <summary>The index of the frame that shows.</summary>
        public int Frame { get; }

        /// <summary>How many frames the clip has.</summary>
        public int FrameCount { get; }

        /// <summary>Whether the clip has finished, or the state has none.</summary>
        public bool Finished { get; }

        /// <summary>Whether an endless loop is ending a cycle at this very instant.</summary>
        public bool AtCycleEnd { get; }

        /// <summary>
        /// Fills in <c>After</c>, <c>AtEnd</c> and <c>FromFrame</c>. The other parts count as holding.
        /// </summary>
        public TransitionStatus TimingStatus(Transition transition) =>
            new(
                from: true,
                when: true,
                after: TimeInState >= transition.After,
                atEnd: !transition.AtEnd || Finished || AtCycleEnd,
                fromFrame: Finished || Frame >= Math.Min(transition.FromFrame, FrameCount - 1)
            );

        /// <summary>What the transition does if it holds here.</summary>
        public TransitionEffect EffectOf(Transition transition) => transition.EffectIn(State, Finished);
    }
}
