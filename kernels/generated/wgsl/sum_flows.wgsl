@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(1) var<storage, read> state_: array<vec4u>;
@group(0) @binding(18) var<storage, read> point_: array<vec4u>;
@group(0) @binding(19) var<storage, read> motion_: array<vec4u>;
@group(0) @binding(20) var<storage, read> ranges_: array<vec4u>;
@group(0) @binding(22) var<storage, read_write> probes_: array<atomic<u32>>;
fn wide_from_float(x: f32) -> vec2u {
	let size = trunc(abs(x));
	let high = floor(size * 0x1p-32f);
	return negate_if(vec2u(u32(size - high * 0x1p32f), u32(high)), x < 0.0);
}
fn negate_if(x: vec2u, negates: bool) -> vec2u {
	return select(x, wide_add(~x, vec2u(1u, 0u)), negates);
}
fn wide_add(a: vec2u, b: vec2u) -> vec2u {
	return a + b + vec2u(0u, u32(a.x > ~b.x));
}
@compute @workgroup_size(128)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
	let block = group.x + group.y * 32768u;
	let v1 = signature_[0u].x;
	let v2 = ((v1 + 4294967295u) >> 7u);
	var v3 = u32();
	var v4 = true;
	if ((signature_[0u].y & 1u) != 0u) {
		v3 = (v2 - block);
		v4 = false;
	}
	var v5 = v3;
	if v4 {
		v5 = block;
	}
	let v6 = ((v5 << 7u) + lane);
	if ((v5 <= v2) & (v6 < v1)) {
		let v7 = signature_[10u].z;
		let v8 = (v7 * min(signature_[11u].z, (signature_[12u].z / 3072u)));
		if (v6 < v8) {
			let v9 = signature_[11u].x;
			let v10 = bitcast<f32>(signature_[1u].x);
			let v11 = (v10 * 7f);
			let v12 = signature_[10u].x;
			let v13 = signature_[0u].z;
			let v14 = signature_[9u].x;
			let v15 = bitcast<f32>(signature_[13u].x);
			let v16 = bitcast<f32>(signature_[13u].y);
			let v17 = bitcast<f32>(signature_[13u].z);
			let v18 = bitcast<f32>(signature_[13u].w);
			let v19 = bitcast<f32>(signature_[14u].x);
			let v20 = bitcast<f32>(signature_[14u].y);
			let v21 = bitcast<f32>(signature_[14u].z);
			let v22 = bitcast<f32>(signature_[14u].w);
			let v23 = bitcast<f32>(signature_[15u].x);
			let v24 = signature_[9u].z;
			let v25 = (v10 * 3f);
			var v26 = v6;
			loop {
				let v27 = v26;
				let v28 = (v27 / v7);
				let v29 = (v27 - (v28 * v7));
				let v30 = v9 + v28 * 30u;
				let v31 = u32(atomicLoad(&probes_[v30 * 4u + 65u]));
				let v32 = bitcast<f32>(v31);
				let v33 = u32(atomicLoad(&probes_[v30 * 4u + 53u]));
				let v34 = bitcast<f32>(v33);
				let v35 = u32(atomicLoad(&probes_[v30 * 4u + 67u]));
				let v36 = bitcast<f32>(v35);
				let v37 = u32(atomicLoad(&probes_[v30 * 4u + 68u]));
				let v38 = bitcast<f32>(v37);
				let v39 = u32(atomicLoad(&probes_[v30 * 4u + 70u]));
				let v40 = bitcast<f32>(v39);
				let v41 = (v11 + v38);
				let v42 = (v11 + v40);
				let v43 = v12 + v29;
				let v44 = ranges_[v43];
				let v45 = select((bitcast<f32>(v44.w) < (v36 - v42)), true, select((bitcast<f32>(v44.y) > (v36 + v42)), true, select((bitcast<f32>(v44.z) < (v32 - v41)), true, (bitcast<f32>(v44.x) > (v32 + v41)))));
				if (!v45) {
					let v46 = (v29 << 7u);
					let v47 = (v46 + 128u);
					let v48 = state_[v13];
					if (v46 < min(v47, v48.x)) {
						let v49 = (v41 - v38);
						let v50 = (v49 * v49);
						var v51 = v46;
						loop {
							let v52 = v51;
							let v53 = v14 + v52;
							let v54 = point_[v53];
							let v55 = bitcast<f32>(v54.x);
							let v56 = bitcast<f32>(v54.y);
							let v57 = bitcast<f32>(v54.z);
							let v58 = ((((v15 * v55) + (v16 * v56)) + (v17 * v57)) - v32);
							let v59 = ((((v18 * v55) + (v19 * v56)) + (v20 * v57)) - v34);
							let v60 = ((((v21 * v55) + (v22 * v56)) + (v23 * v57)) - v36);
							let v61 = abs(v58);
							if (!(v61 > v41)) {
								let v62 = abs(v60);
								if (!(v62 > v42)) {
									let v63 = u32(atomicLoad(&probes_[v30 * 4u + 89u]));
									if (!(v59 < bitcast<f32>(v63))) {
										let v64 = max((v61 - v38), 0f);
										let v65 = max((v62 - v40), 0f);
										let v66 = (((v64 * v64) + (v65 * v65)) / v50);
										var v67 = 0f;
										if (!(v66 >= 1f)) {
											let v68 = u32(atomicLoad(&probes_[v30 * 4u + 71u]));
											var v69 = 0f;
											if (!((v66 == 0f) & (v68 != 0u))) {
												let v70 = (v58 / v41);
												let v71 = (v60 / v42);
												let v72 = (abs(v70) >= abs(v71));
												let v73 = select(v71, v70, v72);
												let v74 = abs(v73);
												let v75 = v30 + u32(i32(select(0u, 4u, (v73 < 0f))) >> 2u);
												let v76 = v75 + u32(i32(select(8u, 0u, v72)) >> 2u);
												let v77 = v76 * 4u + u32(min(max((((select(v70, v71, v72) / (v74 + 1e-09f)) * 2f) + 2f), 0f), 3f));
												let v78 = u32(atomicLoad(&probes_[v77 + 73u]));
												v69 = select(0f, (1f - v66), (v74 <= bitcast<f32>(v78)));
											}
											v67 = v69;
										}
										let v79 = v24 + v52;
										let v80 = motion_[v79];
										let v81 = bitcast<f32>(v80.x);
										let v82 = bitcast<f32>(v80.y);
										let v83 = bitcast<f32>(v80.z);
										if (v67 > 0f) {
											let v84 = motion_[v79];
											let v85 = u32(atomicLoad(&probes_[v30 * 4u + 58u]));
											let v86 = ((v84.w >> 24u) & 15u);
											if (((1u << v86) & v85) != 0u) {
												let v87 = (((v54.w >> 16u) ^ v54.w) * 2246822507u);
												let v88 = (((v87 >> 13u) ^ v87) * 3266489909u);
												let v89 = u32(atomicLoad(&probes_[v30 * 4u + 72u]));
												if ((((v88 >> 16u) ^ v88) % max(v89, 1u)) == 0u) {
													let v90 = u32(atomicLoad(&probes_[v30 * 4u + 92u]));
													let v91 = u32(atomicLoad(&probes_[v30 * 4u + 91u]));
													let v92 = u32(atomicLoad(&probes_[v30 * 4u + 56u]));
													let v93 = (max((abs((v59 - min(max(bitcast<f32>(v90), 0f), bitcast<f32>(v91)))) - bitcast<f32>(v92)), 0f) / v25);
													let v94 = u32((((v67 * min(max((1f - (v93 * v93)), 0f), 1f)) * 1024f) + 0.5f));
													let v95 = u32(atomicLoad(&probes_[v30 * 4u + 90u]));
													if (!((v95 == 0u) | (v94 == 0u))) {
														let v96 = v30 * 4u + v86;
														atomicAdd(&probes_[v96 + 98u], u32(v94));
														let v97 = f32(v94);
														let v98 = wide_from_float(min(max((min(max(v81, (-1e+06f)), 1e+06f) * v97), (-1e+15f)), 1e+15f));
														let v99 = u32(atomicAdd(&probes_[v30 * 4u + 114u], u32(v98.x)));
														let v100 = (u32((v99 > (v98.x ^ 4294967295u))) + vec2u(v98.y >> 0u, 0u).x);
														if (v100 != 0u) {
															atomicAdd(&probes_[v30 * 4u + 115u], u32(v100));
														}
														let v101 = wide_from_float(min(max((min(max(v82, (-1e+06f)), 1e+06f) * v97), (-1e+15f)), 1e+15f));
														let v102 = u32(atomicAdd(&probes_[v30 * 4u + 116u], u32(v101.x)));
														let v103 = (u32((v102 > (v101.x ^ 4294967295u))) + vec2u(v101.y >> 0u, 0u).x);
														if (v103 != 0u) {
															atomicAdd(&probes_[v30 * 4u + 117u], u32(v103));
														}
														let v104 = wide_from_float(min(max((min(max(v83, (-1e+06f)), 1e+06f) * v97), (-1e+15f)), 1e+15f));
														let v105 = u32(atomicAdd(&probes_[v30 * 4u + 118u], u32(v104.x)));
														let v106 = (u32((v105 > (v104.x ^ 4294967295u))) + vec2u(v104.y >> 0u, 0u).x);
														if (v106 != 0u) {
															atomicAdd(&probes_[v30 * 4u + 119u], u32(v106));
														}
													}
												}
											}
										}
									}
								}
							}
							let v107 = (v52 + 1u);
							let v108 = state_[v13];
							if (v107 >= min(v47, v108.x)) {
								break;
							}
							else {
								v51 = v107;
								continue;
							}
						}
					}
				}
				let v109 = (v27 + v1);
				if (v109 >= v8) {
					break;
				}
				else {
					v26 = v109;
					continue;
				}
			}
		}
	}
}
