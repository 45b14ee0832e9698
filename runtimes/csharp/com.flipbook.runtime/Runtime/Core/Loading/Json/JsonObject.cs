#nullable enable
using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Text;

namespace Flipbook
{
    /// <summary>The fields of a JSON object. Of two with the same name, the last counts.</summary>
    internal sealed class JsonObject : Dictionary<string, object?>
    {
        public JsonObject()
            : base(StringComparer.Ordinal) { }

        /// <summary>The names, in the order of their UTF-8. That of .NET's UTF-16 differs beyond U+FFFF.</summary>
        public string[] SortedNames()
        {
            string[] names = Keys.ToArray();
            var byBytes = Comparer<byte[]>.Create((left, right) => left.AsSpan().SequenceCompareTo(right));
            Array.Sort(Array.ConvertAll(names, Encoding.UTF8.GetBytes), names, byBytes);
            return names;
        }
    }

    internal static class JsonText
    {
        /// <summary>The letters that may follow a backslash, and at the same places what they stand for.</summary>
        public const string EscapeLetters = "\"\\bfnrt/", Escaped = "\"\\\b\f\n\r\t/";

        /// <summary>Writes text as a JSON string, which keeps it on one line.</summary>
        public static string Quote(string text)
        {
            var quoted = new StringBuilder("\"");
            foreach (char each in text)
            {
                int escape = Escaped.IndexOf(each, StringComparison.Ordinal);
                if (escape >= 0 && each != '/')
                    quoted.Append('\\').Append(EscapeLetters[escape]);
                else if (each < ' ')
                    quoted.Append("\\u").Append(((int)each).ToString("x4", CultureInfo.InvariantCulture));
                else
                    quoted.Append(each);
            }
            return quoted.Append('"').ToString();
        }
    }
}
