@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(1) var<storage, read> state_: array<vec4u>;
@group(0) @binding(18) var<storage, read> point_: array<vec4u>;
@group(0) @binding(19) var<storage, read> motion_: array<vec4u>;
@group(0) @binding(20) var<storage, read> ranges_: array<vec4u>;
@group(0) @binding(22) var<storage, read> probes_: array<u32>;
@group(0) @binding(24) var<storage, read_write> profiles_: array<atomic<u32>>;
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
			let v25 = signature_[12u].x;
			var v26 = v6;
			loop {
				let v27 = v26;
				let v28 = (v27 / v7);
				let v29 = (v27 - (v28 * v7));
				let v30 = v9 + v28 * 30u;
				let v31 = probes_[v30 * 4u + 65u];
				let v32 = bitcast<f32>(v31);
				let v33 = probes_[v30 * 4u + 53u];
				let v34 = bitcast<f32>(v33);
				let v35 = probes_[v30 * 4u + 67u];
				let v36 = bitcast<f32>(v35);
				let v37 = probes_[v30 * 4u + 68u];
				let v38 = probes_[v30 * 4u + 70u];
				let v39 = (v11 + bitcast<f32>(v37));
				let v40 = (v11 + bitcast<f32>(v38));
				let v41 = v12 + v29;
				let v42 = ranges_[v41];
				let v43 = select((bitcast<f32>(v42.w) < (v36 - v40)), true, select((bitcast<f32>(v42.y) > (v36 + v40)), true, select((bitcast<f32>(v42.z) < (v32 - v39)), true, (bitcast<f32>(v42.x) > (v32 + v39)))));
				if (!v43) {
					let v44 = (v29 << 7u);
					let v45 = (v44 + 128u);
					let v46 = state_[v13];
					if (v44 < min(v45, v46.x)) {
						let v47 = v25 + u32(i32((v28 * 12288u)) >> 4u);
						var v48 = v46.x;
						var v49 = v44;
						loop {
							let v50 = v48;
							let v51 = v49;
							let v52 = v14 + v51;
							let v53 = point_[v52];
							let v54 = bitcast<f32>(v53.x);
							let v55 = bitcast<f32>(v53.y);
							let v56 = bitcast<f32>(v53.z);
							let v57 = ((((v15 * v54) + (v16 * v55)) + (v17 * v56)) - v32);
							let v58 = ((((v18 * v54) + (v19 * v55)) + (v20 * v56)) - v34);
							let v59 = ((((v21 * v54) + (v22 * v55)) + (v23 * v56)) - v36);
							let v60 = abs(v57);
							var v61 = v50;
							if (!(v60 > v39)) {
								let v62 = abs(v59);
								var v63 = v50;
								if (!(v62 > v40)) {
									let v64 = probes_[v30 * 4u + 89u];
									var v65 = v50;
									if (!(v58 < bitcast<f32>(v64))) {
										let v66 = probes_[v30 * 4u + 68u];
										let v67 = bitcast<f32>(v66);
										let v68 = probes_[v30 * 4u + 70u];
										let v69 = bitcast<f32>(v68);
										let v70 = (v11 + v67);
										let v71 = (v11 + v69);
										let v72 = max((v60 - v67), 0f);
										let v73 = max((v62 - v69), 0f);
										let v74 = (v70 - v67);
										let v75 = (((v72 * v72) + (v73 * v73)) / (v74 * v74));
										var v76 = 0f;
										if (!(v75 >= 1f)) {
											let v77 = probes_[v30 * 4u + 71u];
											var v78 = 0f;
											if (!((v75 == 0f) & (v77 != 0u))) {
												let v79 = (v57 / v70);
												let v80 = (v59 / v71);
												let v81 = (abs(v79) >= abs(v80));
												let v82 = select(v80, v79, v81);
												let v83 = abs(v82);
												let v84 = v30 + u32(i32(select(0u, 4u, (v82 < 0f))) >> 2u);
												let v85 = v84 + u32(i32(select(8u, 0u, v81)) >> 2u);
												let v86 = v85 * 4u + u32(min(max((((select(v79, v80, v81) / (v83 + 1e-09f)) * 2f) + 2f), 0f), 3f));
												let v87 = probes_[v86 + 73u];
												v78 = select(0f, (1f - v75), (v83 <= bitcast<f32>(v87)));
											}
											v76 = v78;
										}
										var v88 = v50;
										if (v76 > 0f) {
											let v89 = v24 + v51;
											let v90 = motion_[v89];
											let v91 = probes_[v30 * 4u + 58u];
											var v92 = v50;
											if (((1u << ((v90.w >> 24u) & 15u)) & v91) != 0u) {
												let v93 = (((v53.w >> 16u) ^ v53.w) * 2246822507u);
												let v94 = (((v93 >> 13u) ^ v93) * 3266489909u);
												let v95 = probes_[v30 * 4u + 72u];
												var v96 = v50;
												if ((((v94 >> 16u) ^ v94) % max(v95, 1u)) == 0u) {
													let v97 = ((v58 / v10) + 512f);
													var v98 = v50;
													if ((v97 >= 0f) & (v97 < 1023f)) {
														let v99 = (v97 - floor(v97));
														let v100 = (1f - v99);
														let v101 = u32(v97);
														let v102 = v47 * 4u + v101;
														atomicAdd(&profiles_[v102], u32(u32((((v100 * v76) * 1024f) + 0.5f))));
														atomicAdd(&profiles_[v102 + 1u], u32(u32((((v99 * v76) * 1024f) + 0.5f))));
														let v103 = v47 * 4u + v101;
														let v104 = ((((v57 * 0.5f) / v70) + 0.5f) * v76);
														atomicAdd(&profiles_[v103 + 1024u], u32(u32((((v100 * v104) * 1024f) + 0.5f))));
														atomicAdd(&profiles_[v103 + 1025u], u32(u32((((v99 * v104) * 1024f) + 0.5f))));
														let v105 = v47 * 4u + v101;
														let v106 = ((((v59 * 0.5f) / v71) + 0.5f) * v76);
														atomicAdd(&profiles_[v105 + 2048u], u32(u32((((v100 * v106) * 1024f) + 0.5f))));
														atomicAdd(&profiles_[v105 + 2049u], u32(u32((((v99 * v106) * 1024f) + 0.5f))));
														let v107 = state_[v13];
														v98 = v107.x;
													}
													v96 = v98;
												}
												v92 = v96;
											}
											v88 = v92;
										}
										v65 = v88;
									}
									v63 = v65;
								}
								v61 = v63;
							}
							let v108 = (v51 + 1u);
							if (v108 >= min(v45, v61)) {
								break;
							}
							else {
								v48 = v61;
								v49 = v108;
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
