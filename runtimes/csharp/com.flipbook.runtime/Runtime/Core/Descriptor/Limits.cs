#nullable enable

namespace Flipbook
{
    /// <summary>What the loader accepts. Within these, no sum of times or pixels overflows.</summary>
    internal static class Limits
    {
        public const int FileBytes = 64 << 20;
        public const int JsonValues = 12_000_000;
        public const int Nesting = 64;
        public const int Parameters = 128;
        public const int States = 1024;
        public const int Transitions = 4096;
        public const int Conditions = 256;
        public const int Skins = 1000;
        public const int Layers = 32;
        public const int Parts = 1000;
        public const int Held = 16;
        public const int Spans = 32;
        public const int FrameValues = 256;
        public const int Speed = 1000;
        public const int Pixels = 1 << 24;
        public const int FramesInClip = 1_000_000;
        public const int Repeat = 1_000_000;
        public const long FrameTime = 24 * 3600 * Flicks.PerSecond;
        public const long ClipTime = 365 * 50 * FrameTime;

        /// <summary>About a century. Two such times can be added without overflow.</summary>
        public const long LongestTime = 2_300_000_000_000_000_000;
    }
}
