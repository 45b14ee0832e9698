#nullable enable
using System;
using System.Collections.Generic;

namespace Flipbook
{
    /// <summary>A JSON value that may be absent. Reading a wrong one throws an error that names its place.</summary>
    internal sealed class Field
    {
        private readonly object? json;
        private readonly Field? parent;
        private readonly string? key;

        public Field(object? root) => (json, Exists) = (root, true);

        private Field(Field parent, string? key, int index, bool exists, object? json) =>
            (this.parent, this.key, Index, Exists, this.json) = (parent, key, index, exists, json);

        public bool Exists { get; }

        /// <summary>Its place in the list that holds it.</summary>
        public int Index { get; }

        public bool IsNull => Exists && json == null;

        public bool IsText => json is string;

        public bool IsNumber => json is double;

        private string Path =>
            key == null ? FormattableString.Invariant($"{parent!.Path}[{Index}]")
            : parent!.parent == null ? key
            : $"{parent.Path}.{key}";

        public Field this[string name] =>
            new(this, name, 0, Expect<JsonObject>("an object").TryGetValue(name, out object? found), found);

        public DescriptorException Error(FormattableString cause) =>
            new($"{Path}: {FormattableString.Invariant(cause)}");

        /// <summary>The entries of a list that must have <paramref name="count"/> of them, as the shape says.</summary>
        public Field[] Tuple(int count, string shape) =>
            json is List<object?> list && list.Count == count ? List(entry => entry) : throw Error($"must be {shape}");

        /// <summary>Reads each entry of a list. An absent list is empty.</summary>
        public T[] List<T>(Func<Field, T> read, int most = int.MaxValue)
        {
            if (!Exists)
                return Array.Empty<T>();
            List<object?> list = Expect<List<object?>>("a list");
            CheckCount(list.Count, most);
            var items = new T[list.Count];
            for (int index = 0; index < items.Length; index++)
                items[index] = read(new Field(this, null, index, true, list[index]));
            return items;
        }

        /// <summary>Reads each field of an object, in the order of their names. An absent object is empty.</summary>
        public T[] Entries<T>(Func<string, Field, T> read, int most)
        {
            if (!Exists)
                return Array.Empty<T>();
            JsonObject fields = Expect<JsonObject>("an object");
            CheckCount(fields.Count, most);
            return Array.ConvertAll(fields.SortedNames(), name => read(name, this[name]));
        }

        /// <summary>Reads a list of coordinates, and then sizes, which must not be negative.</summary>
        public double[] Pixels(int coordinates, int sizes) =>
            PixelList(coordinates, sizes, (entry, low) => entry.Number(low, Limits.Pixels));

        public int[] WholePixels(int coordinates, int sizes) =>
            PixelList(coordinates, sizes, (entry, low) => entry.Integer(low, Limits.Pixels));

        public double Number() => Expect<double>("a number");

        public double Number(int low, int high)
        {
            double value = Number();
            return value >= low && value <= high ? value : throw Error($"must be from {low} to {high}");
        }

        public int Integer(int low, int high)
        {
            double value = Number(low, high);
            return value == Math.Floor(value) ? (int)value : throw Error($"must be a whole number");
        }

        /// <summary>A whole number from 0, which is 0 if it is absent.</summary>
        public int Count(int most) => Exists ? Integer(0, most) : 0;

        public int IndexInto(int count, string listName)
        {
            int index = Integer(0, int.MaxValue);
            return index < count ? index : throw Error($"there is no {listName}[{index}]");
        }

        /// <summary>A time in milliseconds, which is 0 if it is absent.</summary>
        public Flicks Time()
        {
            Flicks time = Exists ? Flicks.FromMilliseconds(Number()) : default;
            if (time.Count < 0)
                throw Error($"must not be negative");
            return time.Count <= Limits.FrameTime ? time : throw Error($"is longer than the limit of 24 hours");
        }

        /// <summary>Reads a string that must be one of the choices, as its index.</summary>
        public int OneOf(string[] choices)
        {
            int index = Array.IndexOf(choices, Text());
            return index >= 0 ? index : throw Error($"must be {string.Join(", ", choices[..^1])} or {choices[^1]}");
        }

        public double NumberOrFlag() => json is bool flag ? (flag ? 1 : 0) : Number();

        public bool Flag() => Exists && Expect<bool>("true or false");

        public string Text() => Expect<string>("a string");

        private T Expect<T>(string what)
        {
            if (json is T value)
                return value;
            throw Exists ? Error($"must be {what}") : Error($"is missing");
        }

        private void CheckCount(int count, int most)
        {
            if (count > most)
                throw Error($"has more entries than the limit of {most}");
        }

        private T[] PixelList<T>(int coordinates, int sizes, Func<Field, int, T> read)
        {
            if (Expect<List<object?>>("a list").Count != coordinates + sizes)
                throw Error($"must be a list of {coordinates + sizes} numbers");
            return List(entry => read(entry, entry.Index < coordinates ? -Limits.Pixels : 0));
        }
    }
}
