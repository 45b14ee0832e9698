#nullable enable
using System;

namespace Flipbook
{
    /// <summary>Writes the parts that saved bytes are made of.</summary>
    internal ref struct SavedWriter
    {
        private readonly Span<byte> destination;
        private int size;

        public SavedWriter(Span<byte> destination, SavedKind kind)
        {
            this.destination = destination;
            size = 0;
            Number(1, 'F');
            Number(1, 'B');
            Number(1, (int)kind);
            Number(1, SavedForm.Version);
        }

        /// <summary>Writes the lowest bytes of the value, lowest first.</summary>
        public void Number(int bytes, long value)
        {
            if (size + bytes > destination.Length)
                throw new ArgumentException("The destination is too short. MostSavedBytes is always enough.");
            for (; bytes > 0; bytes--, value >>= 8)
                destination[size++] = (byte)(value & 0xFF);
        }

        public void Key(ulong key) => Number(8, unchecked((long)key));

        /// <summary>Processors differ in the bits that they give a not-a-number.</summary>
        public void Real(double value) =>
            Number(8, double.IsNaN(value) ? 0x7FF8000000000000 : BitConverter.DoubleToInt64Bits(value));

        /// <summary>Adds the checksum, and gives the size of the whole.</summary>
        public int Finish()
        {
            Number(SavedForm.ChecksumSize, SavedForm.ChecksumOf(destination[..size]));
            return size;
        }
    }
}
