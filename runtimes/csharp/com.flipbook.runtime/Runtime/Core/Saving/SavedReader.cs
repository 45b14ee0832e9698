#nullable enable
using System;
using System.Buffers.Binary;

namespace Flipbook
{
    /// <summary>
    /// Reads the parts that saved bytes are made of. After a problem it can still be read from, and never reads past
    /// the end. So the caller asks once, when it has read all.
    /// </summary>
    internal ref struct SavedReader
    {
        private readonly RestoreProblem problemOfForm;
        private Span<byte> left;
        private RestoreProblem problem;
        private bool isDamaged;

        public SavedReader(ReadOnlySpan<byte> saved, SavedKind kind)
            : this()
        {
            Span<byte> bytes = saved.ToArray(); // Debian's Mono cannot index a ReadOnlySpan.
            problemOfForm =
                !IsIntact(bytes) ? RestoreProblem.Damaged
                : bytes[3] > SavedForm.Version ? RestoreProblem.NewerVersion
                : bytes[2] != (int)kind ? RestoreProblem.OtherKind
                : RestoreProblem.None;
            if (problemOfForm == RestoreProblem.None)
                left = bytes[SavedForm.HeaderSize..^SavedForm.ChecksumSize];
        }

        /// <summary>Gives none if there are too few left.</summary>
        public Span<byte> Bytes(int count)
        {
            Require(count <= left.Length);
            Span<byte> taken = left[..(count <= left.Length ? count : 0)];
            left = left[taken.Length..];
            return taken;
        }

        /// <summary>A number that is damaged if it is above <paramref name="most"/>. It then gives 0.</summary>
        public long UpTo(long most, int size)
        {
            ulong value = Number(size);
            Require(value <= (ulong)most);
            return value <= (ulong)most ? (long)value : 0;
        }

        public ulong Key() => Number(8);

        public double Real() => BitConverter.Int64BitsToDouble(unchecked((long)Number(8)));

        /// <summary>Reads a key. If no entry has it, the bytes are refused for that reason.</summary>
        public T? Entry<T>(NamedList<T>? list, RestoreProblem ifMissing)
            where T : Named
        {
            ulong key = Key();
            T? found = list?.FindByKey(key);
            if (found == null)
                Refuse(ifMissing);
            return found;
        }

        /// <summary>Marks the bytes as damaged unless this holds.</summary>
        public void Require(bool holds) => isDamaged |= !holds;

        /// <summary>The first problem is kept.</summary>
        public void Refuse(RestoreProblem why) => problem = problem == RestoreProblem.None ? why : problem;

        /// <summary>The bytes must have been read to their end.</summary>
        public readonly RestoreResult Finish() =>
            new(
                problemOfForm != RestoreProblem.None ? problemOfForm
                : isDamaged || !left.IsEmpty ? RestoreProblem.Damaged
                : problem
            );

        private static bool IsIntact(Span<byte> bytes) =>
            bytes.Length >= SavedForm.HeaderSize + SavedForm.ChecksumSize
            && bytes[0] == 'F'
            && bytes[1] == 'B'
            && bytes[3] != 0
            && SavedForm.ChecksumOf(bytes[..^SavedForm.ChecksumSize])
                == BinaryPrimitives.ReadUInt32LittleEndian(bytes[^SavedForm.ChecksumSize..]);

        private ulong Number(int size)
        {
            Span<byte> bytes = Bytes(size);
            ulong value = 0;
            for (int index = bytes.Length - 1; index >= 0; index--)
                value = (value << 8) | bytes[index];
            return value;
        }
    }
}
