#nullable enable
using System;

namespace Flipbook
{
    internal enum SavedKind
    {
        Player = 'P',
        Machine = 'M',
        Outfit = 'O',
    }

    /// <summary>
    /// What the bytes of every kind share. Games keep them, so a change of layout needs a new version.
    /// </summary>
    internal static class SavedForm
    {
        public const int Version = 1, HeaderSize = 4, ChecksumSize = 4;

        private static readonly uint[] ChecksumTable = MakeChecksumTable();

        /// <summary>CRC-32, as in zlib and PNG.</summary>
        public static uint ChecksumOf(Span<byte> bytes)
        {
            uint sum = uint.MaxValue;
            foreach (byte each in bytes)
                sum = (sum >> 8) ^ ChecksumTable[(sum ^ each) & 0xFF];
            return ~sum;
        }

        private static uint[] MakeChecksumTable()
        {
            uint[] table = new uint[256];
            for (uint index = 0; index < table.Length; index++)
            {
                table[index] = index;
                for (int bit = 0; bit < 8; bit++)
                    table[index] = (table[index] >> 1) ^ ((table[index] & 1) * 0xEDB88320);
            }
            return table;
        }
    }
}
