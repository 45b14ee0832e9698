#nullable enable
using System;
using System.Text;

namespace Flipbook
{
    /// <summary>
    /// A state's name as saved bytes hold it: its UTF-8, cut between characters to at most 127 bytes.
    /// </summary>
    internal sealed class ShortName
    {
        public const int MostBytes = 127;

        public ShortName(Span<byte> utf8)
        {
            int size = Math.Min(utf8.Length, MostBytes);
            while (size > 0 && size < utf8.Length && (utf8[size] & 0xC0) == 0x80)
                size--;
            Bytes = utf8[..size].ToArray();
            Text = Encoding.UTF8.GetString(Bytes);
        }

        public byte[] Bytes { get; }

        public string Text { get; }
    }
}
