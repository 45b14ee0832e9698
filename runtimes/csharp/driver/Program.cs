#nullable enable
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text;

namespace Flipbook.Driver
{
    /// <summary>
    /// Plays one case a line, as runtimes/conformance/README.md describes, through the public interface.
    /// </summary>
    internal static class Program
    {
        /// <summary>
        /// A case may hold a descriptor that is nested too deeply, which is for the loader to refuse.
        /// </summary>
        private const int MostNesting = 2000;

        private static int Main()
        {
            var utf8 = new UTF8Encoding(false);
            using var input = new StreamReader(Console.OpenStandardInput(), utf8, true, 1 << 16);
            using var output = new StreamWriter(Console.OpenStandardOutput(), utf8, 1 << 16);
            for (int number = 1; input.ReadLine() is string line; number++)
            {
                if (string.IsNullOrWhiteSpace(line))
                    continue;
                if (ReadCase(utf8.GetBytes(line)) is not JsonObject each)
                {
                    Console.Error.WriteLine($"line {number}: expected a JSON object with a descriptor and a script");
                    return 1;
                }
                output.Write(JsonWriter.TextOf(Play(each)) + "\n");
                output.Flush();
            }
            return 0;
        }

        private static JsonObject? ReadCase(byte[] line)
        {
            try
            {
                var read = JsonParser.Parse(line, MostNesting) as JsonObject;
                return
                    read != null && read.ContainsKey("descriptor") && read.GetValueOrDefault("script") is List<object?>
                    ? read
                    : null;
            }
            catch (DescriptorException)
            {
                return null;
            }
        }

        private static List<object?> Play(JsonObject input)
        {
            var lines = new List<object?>();
            string place = "";
            try
            {
                object? file = input["descriptor"];
                var runner = new ScriptRunner(Descriptor.Parse(file as string ?? JsonWriter.TextOf(file)), lines);
                if (input.GetValueOrDefault("handlers") is List<object?> handlers)
                    runner.OnEvent = fired => React(runner, handlers.OfType<JsonObject>(), fired);
                int number = 0;
                foreach (object? line in (List<object?>)input["script"]!)
                {
                    place = $"line {++number}: ";
                    runner.RunLine(line);
                }
            }
            catch (Exception refusal) when (refusal is DescriptorException or ScriptException)
            {
                lines.Add(new JsonObject { ["error"] = place + refusal.Message });
            }
            return lines;
        }

        private static void React(ScriptRunner runner, IEnumerable<JsonObject> handlers, FlipbookEvent fired)
        {
            foreach (JsonObject handler in handlers)
            {
                if (
                    !PlayLine.NameOf(fired.Kind).Equals(handler["kind"])
                    || !fired.Name.Equals(handler.GetValueOrDefault("name", fired.Name))
                )
                {
                    continue;
                }
                try
                {
                    runner.RunLine(handler["do"]);
                }
                catch (ScriptException)
                {
                    // A control that is refused only ends its own line.
                }
            }
        }
    }
}
