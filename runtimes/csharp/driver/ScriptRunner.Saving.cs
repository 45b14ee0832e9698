#nullable enable
using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;

namespace Flipbook.Driver
{
    // The script lines that save, restore and reload.
    internal sealed partial class ScriptRunner
    {
        private JsonObject? lastSaved;

        private static string ToHex(byte[] bytes) =>
            string.Concat(bytes.Select(each => each.ToString("x2", CultureInfo.InvariantCulture)));

        private static byte[] FromHex(object? value)
        {
            const string Usage = "\"restore\" takes a line that \"save\" printed, or true for the last one";
            string text = Take<string>(value, Usage);
            Require(text.Length % 2 == 0 && text.All(Uri.IsHexDigit), Usage);
            return Enumerable
                .Range(0, text.Length / 2)
                .Select(index => Convert.ToByte(text.Substring(2 * index, 2), 16))
                .ToArray();
        }

        private void Save()
        {
            byte[] saved = machineRuns ? machine.Save() : player.Save();
            lastSaved = new JsonObject { ["saved"] = ToHex(saved), ["outfit"] = ToHex(outfit.Save()) };
            printed.Add(lastSaved);
        }

        private void Restore(object? value)
        {
            JsonObject? line = value is true ? lastSaved : value as JsonObject;
            byte[] saved = FromHex(line?.GetValueOrDefault("saved")),
                savedOutfit = FromHex(line?.GetValueOrDefault("outfit"));
            printed.Add(
                new JsonObject
                {
                    ["problem"] = (machineRuns ? machine.Restore(saved) : player.Restore(saved)).Error,
                    ["outfitProblem"] = outfit.Restore(savedOutfit).Error,
                }
            );
        }

        private void Reload(object? file)
        {
            var reloaded = Descriptor.Parse(Take<string>(file, "\"reload\" takes the text of a descriptor"));
            bool playerFound = player.Rebind(reloaded), machineFound = machine.Rebind(reloaded);
            printed.Add(
                new JsonObject
                {
                    ["found"] = machineRuns ? machineFound : playerFound,
                    ["outfitFound"] = outfit.Rebind(reloaded),
                }
            );
        }
    }
}
