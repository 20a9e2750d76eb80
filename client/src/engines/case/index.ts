export default { Play: () => null };
