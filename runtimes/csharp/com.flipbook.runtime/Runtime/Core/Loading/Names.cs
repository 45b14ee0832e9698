#nullable enable
using System;
using System.Collections.Generic;

namespace Flipbook
{
    /// <summary>Reads a list of named entries, such as clips. It refuses a name that is repeated or unknown.</summary>
    internal sealed class Names<T>
        where T : Named
    {
        private readonly Dictionary<string, T> entries = new(StringComparer.Ordinal);
        private readonly string kind;
        private readonly bool allowsEmpty;

        /// <summary>Where the empty name stands for none, it is not allowed.</summary>
        public Names(string kind, bool allowsEmpty) => (this.kind, this.allowsEmpty) = (kind, allowsEmpty);

        public T[] ReadList(
            Field list,
            Func<string, Field, T> read,
            int most = int.MaxValue,
            string nameKey = "name"
        ) =>
            list.List(
                entry =>
                {
                    string name = ReadNewName(entry[nameKey]);
                    return entries[name] = read(name, entry);
                },
                most
            );

        public T Find(Field field) =>
            entries.TryGetValue(field.Text(), out T? found)
                ? found
                : throw field.Error($"there is no {kind} named {JsonText.Quote(field.Text())}");

        private string ReadNewName(Field field)
        {
            string name = field.Text();
            if (name.Length == 0 && !allowsEmpty)
                throw field.Error($"must not be empty");
            return entries.ContainsKey(name) ? throw field.Error($"an earlier {kind} has the same name") : name;
        }
    }
}
