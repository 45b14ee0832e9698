#nullable enable
using System;
using System.IO;

namespace Flipbook
{
    /// <summary>Takes a descriptor from a file or from bytes as far as its JSON.</summary>
    internal static class DescriptorFile
    {
        public static Descriptor Load(string path)
        {
            try
            {
                CheckSize(new FileInfo(path).Length);
                return Parse(File.ReadAllBytes(path));
            }
            catch (DescriptorException refusal)
            {
                throw new DescriptorException($"{path}: {refusal.Message}", refusal);
            }
            catch (Exception failure) when (failure is IOException or UnauthorizedAccessException or ArgumentException)
            {
                throw new DescriptorException($"{path}: cannot be read: {CauseOf(failure, path)}", failure);
            }
        }

        public static Descriptor Parse(Span<byte> text)
        {
            CheckSize(text.Length);
            if (text.Length >= 2 && (text[0], text[1]) is (0xFF, 0xFE) or (0xFE, 0xFF))
                throw new DescriptorException("is UTF-16; save it as UTF-8");
            if (text.Length >= 3 && (text[0], text[1], text[2]) is (0xEF, 0xBB, 0xBF))
                text = text[3..];
            int values = 0;
            foreach (byte each in text)
                values += (char)each is ',' or '[' or '{' ? 1 : 0;
            if (values > Limits.JsonValues)
                throw DescriptorException.Of($"holds more than the limit of {Limits.JsonValues} values");

            object? root = JsonParser.Parse(text, Limits.Nesting);
            if (root is not JsonObject)
                throw new DescriptorException("not a descriptor: it must be a JSON object");
            return DescriptorReader.Read(new Field(root));
        }

        private static void CheckSize(long bytes)
        {
            if (bytes > Limits.FileBytes)
                throw DescriptorException.Of($"larger than the limit of {Limits.FileBytes >> 20} MiB");
        }

        /// <summary>The usual causes have the words of the other runtimes.</summary>
        private static string CauseOf(Exception failure, string path) =>
            failure switch
            {
                _ when Directory.Exists(path) => "Is a directory",
                FileNotFoundException or DirectoryNotFoundException or ArgumentException => "No such file or directory",
                UnauthorizedAccessException => "Permission denied",
                _ => failure.Message,
            };
    }
}
