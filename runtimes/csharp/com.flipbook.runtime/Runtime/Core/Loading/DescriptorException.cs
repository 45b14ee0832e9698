#nullable enable
using System;

namespace Flipbook
{
    /// <summary>
    /// A descriptor was refused. The message is one line: the file, the place (<c>clips[2].frames[0].ms</c>) and the
    /// cause.
    /// </summary>
    public sealed class DescriptorException : Exception
    {
        /// <summary>A refusal without a cause.</summary>
        public DescriptorException() { }

        /// <summary>A refusal with that message.</summary>
        public DescriptorException(string message)
            : base(message) { }

        /// <summary>A refusal that another exception has caused.</summary>
        public DescriptorException(string message, Exception innerException)
            : base(message, innerException) { }

        /// <summary>Numbers in the message are written alike in every culture.</summary>
        internal static DescriptorException Of(FormattableString message) => new(FormattableString.Invariant(message));
    }
}
