#nullable enable
using System;
using System.Collections.Generic;

namespace Flipbook
{
    /// <summary>
    /// Reads JSON, for which neither .NET Standard nor Unity has a general parser. A value is null, a bool, a double, a
    /// string, a list of values or a <see cref="JsonObject"/>.
    /// </summary>
    internal ref struct JsonParser
    {
        private readonly int mostNesting;
        private JsonLexer lexer;

        private JsonParser(Span<byte> text, int mostNesting)
        {
            this.mostNesting = mostNesting;
            lexer = new JsonLexer(text);
        }

        public static object? Parse(Span<byte> text, int mostNesting)
        {
            var parser = new JsonParser(text, mostNesting);
            object? root = parser.ReadValue(parser.lexer.Next(), 0);
            parser.lexer.Require(parser.lexer.Next() == JsonToken.End);
            return root;
        }

        private object? ReadValue(JsonToken first, int depth)
        {
            if (first is JsonToken.Text or JsonToken.Literal)
                return lexer.Value;
            lexer.Require(first is JsonToken.BeginList or JsonToken.BeginObject);
            if (depth == mostNesting)
                throw new DescriptorException(
                    FormattableString.Invariant($"nested deeper than the limit of {mostNesting}")
                );
            return first == JsonToken.BeginList ? ReadList(depth + 1) : ReadObject(depth + 1);
        }

        private List<object?> ReadList(int depth)
        {
            var list = new List<object?>();
            JsonToken token = lexer.Next();
            if (token == JsonToken.EndList)
                return list;
            for (; ; token = lexer.Next())
            {
                list.Add(ReadValue(token, depth));
                if (ReadsEnd(JsonToken.EndList))
                    return list;
            }
        }

        private JsonObject ReadObject(int depth)
        {
            var fields = new JsonObject();
            JsonToken token = lexer.Next();
            if (token == JsonToken.EndObject)
                return fields;
            for (; ; token = lexer.Next())
            {
                lexer.Require(token == JsonToken.Text);
                string name = (string)lexer.Value!;
                lexer.Require(lexer.Next() == JsonToken.Colon);
                fields[name] = ReadValue(lexer.Next(), depth);
                if (ReadsEnd(JsonToken.EndObject))
                    return fields;
            }
        }

        /// <summary>Reads what follows an entry, which is a comma or else <paramref name="end"/>.</summary>
        private bool ReadsEnd(JsonToken end)
        {
            JsonToken token = lexer.Next();
            lexer.Require(token == end || token == JsonToken.Comma);
            return token == end;
        }
    }
}
