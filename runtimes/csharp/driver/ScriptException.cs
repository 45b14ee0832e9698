#nullable enable
using System;

namespace Flipbook.Driver
{
    /// <summary>A line of a script was refused.</summary>
    internal sealed class ScriptException : Exception
    {
        public ScriptException(string cause)
            : base(cause) { }
    }
}
