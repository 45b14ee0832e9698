#nullable enable
using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.Text;

namespace Flipbook.Driver
{
    /// <summary>Writes what <see cref="JsonParser"/> reads, and integers, floats and arrays too.</summary>
    internal static class JsonWriter
    {
        public static string TextOf(object? value) => Append(new StringBuilder(), value).ToString();

        private static StringBuilder Append(StringBuilder text, object? value) =>
            value switch
            {
                null => text.Append("null"),
                bool flag => text.Append(flag ? "true" : "false"),
                string name => text.Append(JsonText.Quote(name)),
                float number => text.Append(Shortest(number)),
                double number => text.Append(number.ToString("G17", CultureInfo.InvariantCulture)),
                JsonObject fields => AppendFields(text, fields),
                IEnumerable items => AppendItems(text, items),
                _ => text.Append(Convert.ToString(value, CultureInfo.InvariantCulture)),
            };

        private static StringBuilder AppendFields(StringBuilder text, JsonObject fields)
        {
            int start = text.Append('{').Length;
            foreach (KeyValuePair<string, object?> field in fields)
                Append(
                    text.Append(text.Length > start ? "," : "").Append(JsonText.Quote(field.Key)).Append(':'),
                    field.Value
                );
            return text.Append('}');
        }

        private static StringBuilder AppendItems(StringBuilder text, IEnumerable items)
        {
            int start = text.Append('[').Length;
            foreach (object? item in items)
                Append(text.Append(text.Length > start ? "," : ""), item);
            return text.Append(']');
        }

        /// <summary>The fewest digits that give the same float again.</summary>
        private static string Shortest(float number)
        {
#if NET
            return number.ToString("R", CultureInfo.InvariantCulture);
#else
            // Mono's "R" is not the shortest. Its "G" rounds halves up, where the reference takes the even digit.
            decimal exact = decimal.Parse(TextOf((double)number), NumberStyles.Float, CultureInfo.InvariantCulture);
            for (int decimals = 0; decimals <= 28; decimals++)
            {
                string text = Math.Round(exact, decimals).ToString(CultureInfo.InvariantCulture);
                if (float.Parse(text, CultureInfo.InvariantCulture) == number)
                    return text;
            }
            return number.ToString("R", CultureInfo.InvariantCulture);
#endif
        }
    }
}
