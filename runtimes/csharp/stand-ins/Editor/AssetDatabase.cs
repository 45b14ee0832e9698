#nullable enable
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;
using StandIns;
using UnityEditor.AssetImporters;
using Object = UnityEngine.Object;

namespace UnityEditor
{
    public class AssetImporter : Object
    {
        public static AssetImporter? GetAtPath(string path) => AssetDatabase.Overrides.GetValueOrDefault(path);
    }

    public class AssetPostprocessor { }

    /// <summary>The current directory is the project. A new import destroys all that the old one made.</summary>
    public static class AssetDatabase
    {
        private const string GuidPrefix = "guid of ";

        internal static Dictionary<string, AssetImporter> Overrides { get; } = new();

        internal static Dictionary<string, AssetImportContext> Imports { get; } = new();

        public static string[] GetAllAssetPaths() =>
            Directory.GetFileSystemEntries("Assets", "*", SearchOption.AllDirectories);

        public static string AssetPathToGUID(string path) => GuidPrefix + path;

        public static string GUIDToAssetPath(string guid) => guid.Replace(GuidPrefix, "", StringComparison.Ordinal);

        public static Type? GetImporterOverride(string path) => AssetImporter.GetAtPath(path)?.GetType();

        public static T LoadAssetAtPath<T>(string assetPath)
            where T : Object => Imports.GetValueOrDefault(assetPath)?.Objects.Values.OfType<T>().FirstOrDefault()!;

        public static void SetImporterOverride<T>(string path)
            where T : AssetImporter
        {
            string[] offered = typeof(T).GetCustomAttribute<ScriptedImporterAttribute>()!.overrideFileExtensions;
            if (!offered.Contains(Path.GetExtension(path).TrimStart('.'), StringComparer.OrdinalIgnoreCase))
                throw new InvalidOperationException($"{typeof(T)} does not offer itself for {path}");
            Overrides[path] = Activator.CreateInstance<T>();
            ImportAsset(path);
        }

        public static void ImportAsset(string path)
        {
            if (AssetImporter.GetAtPath(path) is ScriptedImporter importer)
            {
                foreach (Object old in Imports.GetValueOrDefault(path)?.Objects.Values ?? Enumerable.Empty<Object>())
                    old.IsDestroyed = true;
                int before = Scene.Objects.Count;
                importer.OnImportAsset(Imports[path] = new AssetImportContext(path));
                // A prefab is not in the scene.
                Scene.Objects.RemoveAll(
                    Scene.Objects.Skip(before).OfType<UnityEngine.Component>().ToHashSet<Object>().Contains
                );
            }
            Project.Postprocess(new[] { path }, didDomainReload: false);
            foreach (
                AssetImportContext dependent in Imports.Values.Where(each => each.Dependencies.Contains(path)).ToList()
            )
                ImportAsset(dependent.assetPath);
        }
    }

    public static class FileUtil
    {
        public static string GetPhysicalPath(string path) => path;
    }

    public static class SessionState
    {
        internal static Dictionary<string, bool> Flags { get; } = new();

        public static bool GetBool(string key, bool defaultValue) => Flags.GetValueOrDefault(key, defaultValue);

        public static void SetBool(string key, bool value) => Flags[key] = value;
    }

    public static class EditorApplication
    {
        public static CallbackFunction? update;

        public delegate void CallbackFunction();

        public static bool isPlaying { get; set; }

        public static double timeSinceStartup { get; internal set; }
    }

    [AttributeUsage(AttributeTargets.Method)]
    public sealed class InitializeOnLoadMethodAttribute : Attribute { }
}
