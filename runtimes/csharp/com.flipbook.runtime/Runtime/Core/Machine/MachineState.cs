#nullable enable

namespace Flipbook
{
    /// <summary>All that a machine remembers, apart from its player and its parameters.</summary>
    internal struct MachineState
    {
        public State? State;

        /// <summary>The last state whose Enter has fired.</summary>
        public State? ReportedState;

        /// <summary>In its place, one that a reload has taken away before its Exit.</summary>
        public ShortName? GoneState;

        /// <summary>The last transition that entered a state.</summary>
        public Transition? LastTransition;

        /// <summary>A releasing transition that has won, and now waits for the clip to finish.</summary>
        public Transition? PendingTransition;

        public long TimeInState;

        /// <summary>
        /// What scaling by the state's speed has left over, in millionths of a flick of the clip's time.
        /// </summary>
        public long UnplayedClipTime;

        /// <summary>
        /// Time left before the frame changes or an <c>after</c> comes due. A step only counts this down until then. It
        /// is 0 whenever the next step needs more work.
        /// </summary>
        public long FlicksUntilStop;

        /// <summary>The speed of the clip until that stop, in millionths.</summary>
        public long Rate;

        /// <summary>Degrees clockwise from right; null until the first turn.</summary>
        public double? FacingAngle;

        public Facing NearestSide;

        /// <summary>The side that was last chosen from a state's sides.</summary>
        public Facing ShownSide;

        public bool FacesLeft, FlipX;

        /// <summary>A loop has just ended a cycle. This lasts for one check, within one step.</summary>
        public bool AtCycleEnd;

        /// <summary>The state has changed, but Exit and Enter have not fired yet.</summary>
        public bool StateEventsPending;

        /// <summary>Something that transitions depend on has changed since they were last checked.</summary>
        public bool NeedsCheck;

        /// <summary>False if no trigger holds, so that none has to be aged.</summary>
        public bool TriggersMayHold;
    }
}
