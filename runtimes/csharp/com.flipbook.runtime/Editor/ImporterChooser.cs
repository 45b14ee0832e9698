#nullable enable
using System;
using System.IO;
using System.Text.RegularExpressions;
using UnityEditor;

namespace Flipbook.Unity.Editor
{
    /// <summary>Gives exports to the importer. The game's other JSON files stay text assets.</summary>
    internal sealed class ImporterChooser : AssetPostprocessor
    {
        private const string HasSearchedKey = "Flipbook.HasSearchedForExports";
        private const string Format = "\"format\"\\s*:\\s*\"flipbook\"";

        /// <summary>The loader takes no larger file.</summary>
        private const long MostBytes = 64 << 20;

        private static void OnPostprocessAllAssets(
            string[] imported,
            string[] deleted,
            string[] moved,
            string[] movedFrom,
            bool didDomainReload
        )
        {
            // An export may have been imported before this package was compiled.
            bool searchesAll = didDomainReload && !SessionState.GetBool(HasSearchedKey, false);
            if (searchesAll)
                SessionState.SetBool(HasSearchedKey, true);
            Choose(searchesAll ? AssetDatabase.GetAllAssetPaths() : imported);
            Choose(moved);
        }

        private static void Choose(string[] paths)
        {
            foreach (string path in paths)
            {
                if (IsGamesJson(path) && AssetDatabase.GetImporterOverride(path) == null && IsExport(path))
                    AssetDatabase.SetImporterOverride<FlipbookImporter>(path);
            }
        }

        private static bool IsGamesJson(string path) =>
            path.EndsWith(".json", StringComparison.OrdinalIgnoreCase)
            && path.StartsWith("Assets/", StringComparison.Ordinal)
            && !path.StartsWith("Assets/StreamingAssets/", StringComparison.Ordinal);

        /// <summary>A file that starts as an export counts even if it is damaged, so that its error is shown.</summary>
        private static bool IsExport(string path)
        {
            try
            {
                string text = new FileInfo(path).Length <= MostBytes ? File.ReadAllText(path) : "";
                return Regex.IsMatch(text, "^\\s*{\\s*" + Format)
                    || (Regex.IsMatch(text, Format) && Descriptor.Parse(text).Clips.Count > 0);
            }
            catch (Exception refusal)
                when (refusal is DescriptorException or IOException or UnauthorizedAccessException)
            {
                return false;
            }
        }
    }
}
