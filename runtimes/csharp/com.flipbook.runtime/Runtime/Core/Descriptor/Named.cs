#nullable enable
using System;
using System.Collections.Generic;
using System.Text;

namespace Flipbook
{
    /// <summary>An entry of a descriptor whose name no other entry of its list has.</summary>
    public abstract class Named
    {
        private protected Named(string name, int index) => (Name, Index, Key) = (name, index, NameKey.Of(name));

        /// <summary>Its name, which is how it is found again after a reload.</summary>
        public string Name { get; }

        internal int Index { get; }

        internal ulong Key { get; }

        /// <inheritdoc/>
        public override string ToString() => Name;
    }

    /// <summary>What stands for a name in saved bytes: the 64-bit FNV-1a hash of its UTF-8.</summary>
    internal static class NameKey
    {
        public const ulong OfEmpty = 14695981039346656037;

        /// <summary>Carries on from the key <paramref name="start"/>.</summary>
        public static ulong Of(string name, ulong start = OfEmpty)
        {
            int size = Encoding.UTF8.GetByteCount(name);
            Span<byte> bytes = size <= 256 ? stackalloc byte[size] : new byte[size];
            Encoding.UTF8.GetBytes(name, bytes);
            return Of(bytes, start);
        }

        public static ulong Of(Span<byte> bytes, ulong start = OfEmpty)
        {
            foreach (byte each in bytes)
                start = unchecked((start ^ each) * 1099511628211);
            return start;
        }
    }

    /// <summary>Finds the entries of one list. Each search gives null if there is no such entry.</summary>
    internal sealed class NamedList<T>
        where T : Named
    {
        /// <summary>Up to this many names, comparing each is quicker than hashing one.</summary>
        private const int MostToCompare = 8;

        private readonly Dictionary<string, T>? byName;

        public NamedList(T[] items)
        {
            Items = items;
            if (items.Length <= MostToCompare)
                return;
            byName = new Dictionary<string, T>(items.Length, StringComparer.Ordinal);
            foreach (T item in items)
                byName[item.Name] = item;
        }

        public static NamedList<T> Empty { get; } = new(Array.Empty<T>());

        public T[] Items { get; }

        public T? At(int index) => (uint)index < (uint)Items.Length ? Items[index] : null;

        public T? Find(string? name)
        {
            if (byName != null)
                return name != null && byName.TryGetValue(name, out T? found) ? found : null;
            foreach (T item in Items)
            {
                if (item.Name == name)
                    return item;
            }
            return null;
        }

        /// <summary>Gives -1 if there is no such entry.</summary>
        public int IndexOf(string? name) => Find(name)?.Index ?? -1;

        /// <summary>Also gives null if two names have the key.</summary>
        public T? FindByKey(ulong key)
        {
            T? found = null;
            foreach (T item in Items)
            {
                if (item.Key != key)
                    continue;
                if (found != null)
                    return null;
                found = item;
            }
            return found;
        }
    }
}
