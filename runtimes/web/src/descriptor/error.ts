/** Why an export was refused, in one line: the file, the place (`clips[2].frames[0].ms`) and the cause. */
export class DescriptorError extends Error {
  override readonly name = "DescriptorError";
}
