#nullable enable
using System;
using System.Text;

namespace Flipbook
{
    internal enum JsonToken
    {
        BeginList,
        EndList,
        BeginObject,
        EndObject,
        Colon,
        Comma,
        Text,

        /// <summary>A number, true, false or null.</summary>
        Literal,
        End,
    }

    /// <summary>
    /// Cuts UTF-8 into JSON's tokens. An error names the last byte that was read, as in the reference runtime.
    /// </summary>
    internal ref struct JsonLexer
    {
        private const int EndOfText = -1;

        private readonly Span<byte> text;
        private readonly StringBuilder characters;

        /// <summary>How many bytes have been read. Reading the end counts as one more.</summary>
        private int position;

        public JsonLexer(Span<byte> text)
        {
            this.text = text;
            characters = new StringBuilder();
            position = 0;
            Value = null;
            if (Skip(0xEF))
                Require(Read() == 0xBB && Read() == 0xBF);
        }

        /// <summary>The value of the last text or literal.</summary>
        public object? Value { get; private set; }

        public JsonToken Next()
        {
            while (Peek() is ' ' or '\t' or '\n' or '\r')
                position++;
            return Read() switch
            {
                '[' => JsonToken.BeginList,
                ']' => JsonToken.EndList,
                '{' => JsonToken.BeginObject,
                '}' => JsonToken.EndObject,
                ':' => JsonToken.Colon,
                ',' => JsonToken.Comma,
                '"' => ReadText(),
                't' => ReadWord("rue", true),
                'f' => ReadWord("alse", false),
                'n' => ReadWord("ull", null),
                '-' or (>= '0' and <= '9') => ReadNumber(),
                EndOfText or 0 => JsonToken.End,
                _ => throw Error(),
            };
        }

        public readonly void Require(bool holds)
        {
            if (!holds)
                throw Error();
        }

        private readonly DescriptorException Error()
        {
            int line = 1, column = 1;
            foreach (byte each in text[..Math.Min(position - 1, text.Length)])
            {
                if (each == '\n')
                    (line, column) = (line + 1, 1);
                else if ((each & 0xC0) != 0x80)
                    column++;
            }
            string cause = position > text.Length ? "the JSON ends too early" : "not valid JSON";
            return new DescriptorException(FormattableString.Invariant($"line {line}, column {column}: {cause}"));
        }

        private readonly int Peek() => position < text.Length ? text[position] : EndOfText;

        private int Read()
        {
            int next = Peek();
            position++;
            return next;
        }

        private bool Skip(int expected)
        {
            bool isNext = Peek() == expected;
            position += isNext ? 1 : 0;
            return isNext;
        }

        private JsonToken ReadWord(string rest, object? value)
        {
            foreach (char letter in rest)
                Require(Read() == letter);
            Value = value;
            return JsonToken.Literal;
        }

        private JsonToken ReadNumber()
        {
            int start = --position;
            Skip('-');
            if (!Skip('0'))
                ReadDigits();
            if (Skip('.'))
                ReadDigits();
            if (Skip('e') || Skip('E'))
            {
                _ = Skip('+') || Skip('-');
                ReadDigits();
            }
            double number = JsonNumber.Parse(text[start..position]);
            Require(!double.IsInfinity(number));
            Value = number;
            return JsonToken.Literal;
        }

        private void ReadDigits()
        {
            Require(Read() is >= '0' and <= '9');
            while (Peek() is >= '0' and <= '9')
                position++;
        }

        private JsonToken ReadText()
        {
            characters.Clear();
            for (int next = Read(); next != '"'; next = Read())
            {
                Require(next >= ' ');
                if (next == '\\')
                    ReadEscape();
                else if (next < 0x80)
                    characters.Append((char)next);
                else
                    ReadWideCharacter(next);
            }
            Value = characters.ToString();
            return JsonToken.Text;
        }

        private void ReadEscape()
        {
            int letter = Read();
            if (letter != 'u')
            {
                int escape = JsonText.EscapeLetters.IndexOf(unchecked((char)letter), StringComparison.Ordinal);
                Require(escape >= 0);
                characters.Append(JsonText.Escaped[escape]);
                return;
            }
            char first = ReadHexCharacter();
            Require(!char.IsLowSurrogate(first));
            characters.Append(first);
            if (!char.IsHighSurrogate(first))
                return;
            Require(Read() == '\\' && Read() == 'u');
            char second = ReadHexCharacter();
            Require(char.IsLowSurrogate(second));
            characters.Append(second);
        }

        private char ReadHexCharacter()
        {
            int code = 0;
            for (int place = 0; place < 4; place++)
            {
                int digit = Read();
                code =
                    code * 16
                    + digit switch
                    {
                        >= '0' and <= '9' => digit - '0',
                        >= 'a' and <= 'f' => digit - 'a' + 10,
                        >= 'A' and <= 'F' => digit - 'A' + 10,
                        _ => throw Error(),
                    };
            }
            return (char)code;
        }

        /// <summary>
        /// The range of the second byte rules out overlong forms, surrogates and what is beyond Unicode.
        /// </summary>
        private void ReadWideCharacter(int first)
        {
            Require(first is >= 0xC2 and <= 0xF4);
            int size =
                first < 0xE0 ? 2
                : first < 0xF0 ? 3
                : 4;
            int low =
                first == 0xE0 ? 0xA0
                : first == 0xF0 ? 0x90
                : 0x80;
            int high =
                first == 0xED ? 0x9F
                : first == 0xF4 ? 0x8F
                : 0xBF;
            for (int place = 1; place < size; place++, low = 0x80, high = 0xBF)
            {
                int next = Read();
                Require(next >= low && next <= high);
            }
            characters.Append(Encoding.UTF8.GetString(text.Slice(position - size, size)));
        }
    }
}
