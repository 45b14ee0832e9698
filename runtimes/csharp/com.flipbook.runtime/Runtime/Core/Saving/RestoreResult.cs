#nullable enable

namespace Flipbook
{
    /// <summary>Why saved bytes were refused.</summary>
    public enum RestoreProblem
    {
        /// <summary>They were taken.</summary>
        None,

        /// <summary>They are not saved bytes, or have been changed.</summary>
        Damaged,

        /// <summary>A newer version of the runtime saved them.</summary>
        NewerVersion,

        /// <summary>They are a player's, a machine's or an outfit's, and this is another of the three.</summary>
        OtherKind,

        /// <summary>A clip that they name is gone.</summary>
        MissingClip,

        /// <summary>The skin that they name is gone.</summary>
        MissingSkin,

        /// <summary>The state that they name is gone.</summary>
        MissingState,

        /// <summary>A part that they name, or its layer, is gone.</summary>
        MissingPart,

        /// <summary>More points hold a clip than there is room for.</summary>
        NoRoom,
    }

    /// <summary>Whether an object was restored. If not, it is unchanged.</summary>
    public readonly struct RestoreResult
    {
        internal RestoreResult(RestoreProblem problem) => Problem = problem;

        /// <summary>Why it was not.</summary>
        public RestoreProblem Problem { get; }

        /// <summary>Whether it was.</summary>
        public bool Succeeded => Problem == RestoreProblem.None;

        /// <summary>The problem in one line; empty if there is none.</summary>
        public string Error =>
            Problem switch
            {
                RestoreProblem.Damaged => "the saved bytes are damaged",
                RestoreProblem.NewerVersion => "the bytes were saved by a newer version of the runtime",
                RestoreProblem.OtherKind => "the bytes of a player, a machine or an outfit fit only the same kind",
                RestoreProblem.MissingClip => "the descriptor lacks the saved clip, or has its name twice",
                RestoreProblem.MissingSkin => "the descriptor lacks the saved skin, or has its name twice",
                RestoreProblem.MissingState => "the descriptor lacks the saved state, or has its name twice",
                RestoreProblem.MissingPart => "the descriptor lacks a saved part or its layer, or has its name twice",
                RestoreProblem.NoRoom => "more parameters are set, or more points hold a clip, than there is room for",
                _ => "",
            };
    }
}
