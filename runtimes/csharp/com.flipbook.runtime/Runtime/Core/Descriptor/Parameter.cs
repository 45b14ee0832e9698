#nullable enable

namespace Flipbook
{
    /// <summary>The kinds of parameter.</summary>
    public enum ParameterType
    {
        /// <summary>Any number.</summary>
        Number,

        /// <summary>0 or 1.</summary>
        Bool,

        /// <summary>1 from its firing until it is used or expires.</summary>
        Trigger,
    }

    /// <summary>Something that the game tells a machine, and that transitions test.</summary>
    public sealed class Parameter : Named
    {
        internal Parameter(string name, int index)
            : base(name, index) { }

        /// <summary>Its kind.</summary>
        public ParameterType Type { get; internal set; }

        /// <summary>What a number or a bool is until the game sets it.</summary>
        public double Value { get; internal set; }

        /// <summary>How long a fired trigger waits to be used before it expires.</summary>
        public Flicks Keep { get; internal set; }

        internal bool IsTrigger => Type == ParameterType.Trigger;
    }
}
