#nullable enable
using System;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Reflection;

namespace Flipbook.Tests
{
    /// <summary>
    /// Runs every public method of the classes whose names end in Tests. The rules of play are not tested here, but by
    /// tests/ports through the driver.
    /// </summary>
    internal static class Program
    {
        private static int Main(string[] arguments)
        {
            if (arguments.Length != 1)
            {
                Console.Error.WriteLine("usage: Tests FOLDER, which holds the exports of the samples hero and knight");
                return 2;
            }
            Samples.Folder = Path.GetFullPath(arguments[0]);
            // No result may depend on the culture, so the tests run in one that writes numbers in its own way.
            var culture = (CultureInfo)CultureInfo.InvariantCulture.Clone();
            (culture.NumberFormat.NumberDecimalSeparator, culture.NumberFormat.NegativeSign) = (",", "~");
            CultureInfo.CurrentCulture = culture;

            MethodInfo[] tests = typeof(Program)
                .Assembly.GetTypes()
                .Where(type => type.Name.EndsWith("Tests", StringComparison.Ordinal))
                .SelectMany(type => type.GetMethods(BindingFlags.Public | BindingFlags.Static))
                .ToArray();
            int failures = tests.Count(test => !Passes(test));
            string runtime = Type.GetType("Mono.Runtime") != null ? "Mono" : ".NET";
            Console.WriteLine($"{tests.Length - failures} of {tests.Length} tests passed under {runtime}.");
            return failures == 0 && tests.Length > 0 ? 0 : 1;
        }

        private static bool Passes(MethodInfo test)
        {
            string folder = Directory
                .CreateDirectory(Path.Combine(Path.GetTempPath(), $"flipbook é {Guid.NewGuid()}"))
                .FullName;
            Directory.SetCurrentDirectory(folder);
            try
            {
                test.Invoke(null, null);
                return true;
            }
            catch (TargetInvocationException failure)
            {
                Console.WriteLine($"FAILED {test.DeclaringType!.Name}.{test.Name}: {failure.InnerException}");
                return false;
            }
            finally
            {
                Directory.SetCurrentDirectory(Samples.Folder);
                Directory.Delete(folder, recursive: true);
            }
        }
    }
}
