#nullable enable
using System;
using System.Collections;
using System.Collections.Generic;

namespace Flipbook
{
    /// <summary>A list that cannot be changed. A <c>foreach</c> over it makes no garbage.</summary>
    /// <typeparam name="T">What it holds.</typeparam>
    public readonly struct ReadOnlyArray<T> : IReadOnlyList<T>
    {
        private readonly T[]? items;

        internal ReadOnlyArray(T[] items) => this.items = items;

        /// <inheritdoc/>
        public int Count => items?.Length ?? 0;

        internal T[] Items => items ?? Array.Empty<T>();

        /// <inheritdoc/>
        public T this[int index] => Items[index];

        /// <summary>What <c>foreach</c> uses.</summary>
        public Enumerator GetEnumerator() => new(this);

        IEnumerator<T> IEnumerable<T>.GetEnumerator() => ((IEnumerable<T>)Items).GetEnumerator();

        IEnumerator IEnumerable.GetEnumerator() => Items.GetEnumerator();

        /// <summary>Goes through the list in order.</summary>
        public struct Enumerator
        {
            private readonly ReadOnlyArray<T> list;
            private int index;

            internal Enumerator(ReadOnlyArray<T> list) => (this.list, index) = (list, -1);

            /// <summary>The entry that it has reached.</summary>
            public readonly T Current => list.items![index];

            /// <summary>Goes to the next entry, and returns false if there is none.</summary>
            public bool MoveNext() => ++index < list.Count;
        }
    }
}
