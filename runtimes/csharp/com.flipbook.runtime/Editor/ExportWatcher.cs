#nullable enable
using System;
using System.Collections.Generic;
using System.IO;
using UnityEditor;
using UnityEngine;

namespace Flipbook.Unity.Editor
{
    /// <summary>
    /// In play mode, imports an export as soon as it changes. Unity itself waits until it has the focus.
    /// </summary>
    internal static class ExportWatcher
    {
        private const double SecondsBetweenLooks = 0.25;

        /// <summary>For each descriptor in use, when it and each of its images were last written.</summary>
        private static readonly Dictionary<string, Dictionary<string, DateTime>> Exports = new();

        private static double nextLook;

        [InitializeOnLoadMethod]
        private static void Start()
        {
            FlipbookAsset.FindImported = guid =>
                AssetDatabase.LoadAssetAtPath<FlipbookAsset>(AssetDatabase.GUIDToAssetPath(guid));
            EditorApplication.update += Look;
        }

        private static void Look()
        {
            if (!EditorApplication.isPlaying)
            {
                Exports.Clear();
                return;
            }
            if (EditorApplication.timeSinceStartup < nextLook)
                return;
            nextLook = EditorApplication.timeSinceStartup + SecondsBetweenLooks;
            foreach (FlipbookAsset asset in Resources.FindObjectsOfTypeAll<FlipbookAsset>())
                Watch(asset);
            foreach (KeyValuePair<string, Dictionary<string, DateTime>> export in Exports)
                ImportIfChanged(export.Key, export.Value);
        }

        private static DateTime WrittenAt(string path) => File.GetLastWriteTimeUtc(FileUtil.GetPhysicalPath(path));

        private static void Watch(FlipbookAsset asset)
        {
            string path = AssetDatabase.GUIDToAssetPath(asset.SourceGuid);
            if (path.Length == 0)
                return;
            if (!Exports.TryGetValue(path, out Dictionary<string, DateTime>? files))
                Exports[path] = files = new Dictionary<string, DateTime> { [path] = WrittenAt(path) };
            foreach (ImageFile image in asset.Descriptor.Images)
            {
                string file = FlipbookImporter.PathOf(image, path);
                files.TryAdd(file, WrittenAt(file));
            }
        }

        private static void ImportIfChanged(string descriptor, Dictionary<string, DateTime> files)
        {
            List<string> changed = new List<string>(files.Keys).FindAll(file => WrittenAt(file) != files[file]);
            foreach (string file in changed)
            {
                files[file] = WrittenAt(file);
                if (file != descriptor)
                    AssetDatabase.ImportAsset(file);
            }
            if (changed.Count > 0)
                AssetDatabase.ImportAsset(descriptor);
        }
    }
}
