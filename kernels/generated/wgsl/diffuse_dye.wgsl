@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(23) var<uniform> materials_: array<vec4u, 96>;
@group(0) @binding(1) var<storage, read> neighbors_: array<u32>;
@group(0) @binding(2) var<storage, read> neighbor_count_: array<u32>;
@group(0) @binding(5) var<storage, read> state_: array<vec4u>;
@group(0) @binding(24) var<storage, read> point_: array<vec4u>;
@group(0) @binding(25) var<storage, read> motion_: array<vec4u>;
@group(0) @binding(26) var<storage, read_write> motion_next_: array<vec4u>;
fn rotate_in(high: u32, low: u32, count: u32) -> u32 {
	return (high << (count & 31u)) | ((low >> 1u) >> (~count & 31u));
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
		let v7 = signature_[2u].z;
		let v8 = state_[v7];
		if (v6 < v8.x) {
			let v9 = signature_[12u].x;
			let v10 = v9 + v6;
			let v11 = point_[v10];
			let v12 = bitcast<f32>(v11.x);
			let v13 = bitcast<f32>(v11.y);
			let v14 = bitcast<f32>(v11.z);
			let v15 = signature_[12u].z;
			let v16 = v15 + v6;
			let v17 = motion_[v16];
			let v18 = bitcast<f32>(v17.x);
			let v19 = bitcast<f32>(v17.y);
			let v20 = bitcast<f32>(v17.z);
			let v21 = signature_[11u].z;
			let v22 = v21 + ((v17.w >> 24u) & 15u) * 6u;
			let v23 = bitcast<f32>(materials_[v22 + 2u].y);
			var v24 = v17.w;
			if (v23 > 0f) {
				let v25 = (1f / (bitcast<f32>(signature_[3u].x) * 4.6f));
				let v26 = f32((v17.w & 255u));
				let v27 = f32(((v17.w >> 8u) & 255u));
				let v28 = f32(((v17.w >> 16u) & 255u));
				let v29 = min(min(v26, v27), v28);
				let v30 = (v26 - v29);
				let v31 = (v27 - v29);
				let v32 = (v28 - v29);
				var v33 = f32();
				var v34 = f32();
				var v35 = f32();
				var v36 = true;
				if (!(v32 == 0f)) {
					var v37 = v30;
					var v38 = 0f;
					var v39 = v32;
					if (!(v31 == 0f)) {
						v37 = 0f;
						v38 = (v31 - (min(v31, v32) * 0.5f));
						v39 = max(v31, v32);
					}
					v33 = v37;
					v34 = v38;
					v35 = v39;
					v36 = false;
				}
				var v40 = v35;
				var v41 = v34;
				var v42 = v33;
				if v36 {
					v40 = max((v31 - v30), 0f);
					v41 = v31;
					v42 = max((v30 - v31), 0f);
				}
				let v43 = (v29 + v42);
				let v44 = (v29 + v41);
				let v45 = (v29 + v40);
				let v46 = signature_[1u].x;
				let v47 = v46 * 4u + v6;
				let v48 = neighbor_count_[v47];
				var v49 = 1f;
				var v50 = 0f;
				var v51 = 0f;
				var v52 = 0f;
				if ((v48 + 4294967295u) < 4294967294u) {
					let v53 = signature_[0u].z;
					let v54 = signature_[2u].x;
					let v55 = (v54 > 2097152u);
					let v56 = (((signature_[1u].z + 5u) / 6u) << 2u);
					let v57 = select(0.15712462f, 0.10443803f, (signature_[5u].x == 0u));
					let v58 = v53 + v6;
					let v59 = v53 * 4u + v6;
					var v60 = 0u;
					var v61 = 0u;
					var v62 = 0u;
					var v63 = 0u;
					var v64 = 0u;
					var v65 = 0u;
					var v66 = 0u;
					var v67 = 0f;
					var v68 = 0f;
					var v69 = 0f;
					var v70 = 0f;
					var v71 = f32();
					var v72 = f32();
					var v73 = f32();
					var v74 = f32();
					loop {
						let v75 = v60;
						let v76 = v61;
						let v77 = v62;
						let v78 = v63;
						let v79 = v64;
						let v80 = v65;
						let v81 = v66;
						let v82 = v67;
						let v83 = v68;
						let v84 = v69;
						let v85 = v70;
						let v86 = (v81 / 6u);
						var v87 = v80;
						var v88 = v79;
						var v89 = v78;
						var v90 = v77;
						var v91 = v76;
						var v92 = v75;
						if ((v86 * 4294967290u) == (0u - v81)) {
							let v93 = v58 + (v86 * v54);
							let v94 = neighbors_[v93 * 4u];
							let v95 = neighbors_[v93 * 4u + 1u];
							let v96 = neighbors_[v93 * 4u + 2u];
							let v97 = neighbors_[v93 * 4u + 3u];
							var v98 = 0u;
							if v55 {
								let v99 = v59 + ((v86 + v56) * v54);
								let v100 = neighbors_[v99];
								v98 = v100;
							}
							let v101 = (v94 & 2097151u);
							let v102 = (rotate_in(v95, v94, 11u) & 2097151u);
							let v103 = (v95 >> 10u);
							let v104 = (v96 & 2097151u);
							let v105 = (rotate_in(v97, v96, 11u) & 2097151u);
							let v106 = (v97 >> 10u);
							var v107 = v106;
							var v108 = v105;
							var v109 = v104;
							var v110 = v103;
							var v111 = v102;
							var v112 = v101;
							if (v98 != 0u) {
								v107 = (((v98 << 1u) & 31457280u) | v106);
								v108 = (((v98 << 5u) & 31457280u) | v105);
								v109 = (((v98 << 9u) & 31457280u) | v104);
								v110 = (((v98 << 13u) & 31457280u) | v103);
								v111 = (((v98 << 17u) & 31457280u) | v102);
								v112 = (((v98 << 21u) & 31457280u) | v101);
							}
							v87 = v107;
							v88 = v108;
							v89 = v109;
							v90 = v110;
							v91 = v111;
							v92 = v112;
						}
						let v113 = v15 + v92;
						let v114 = motion_[v113];
						let v115 = v9 + v92;
						let v116 = point_[v115];
						let v117 = (bitcast<f32>(v116.x) - v12);
						let v118 = (bitcast<f32>(v116.y) - v13);
						let v119 = (bitcast<f32>(v116.z) - v14);
						let v120 = max((1f - (v25 * sqrt((((v117 * v117) + (v118 * v118)) + (v119 * v119))))), 0f);
						let v121 = (0.5f - v120);
						let v122 = ((v121 * ((v121 * ((v121 * ((v121 * ((v121 * ((v121 * 65.807106f) + (-134.96011f))) + (-14.062117f))) + 94.18031f)) + (-15.15048f))) + (-28.091658f))) + 10.7829685f);
						let v123 = v21 + ((v114.w >> 24u) & 15u) * 6u;
						let v124 = (min(v23, bitcast<f32>(materials_[v123 + 2u].y)) * (v57 * ((v120 * v120) * v122)));
						let v125 = f32((v114.w & 255u));
						let v126 = f32(((v114.w >> 8u) & 255u));
						let v127 = f32(((v114.w >> 16u) & 255u));
						let v128 = min(min(v125, v126), v127);
						let v129 = (v125 - v128);
						let v130 = (v126 - v128);
						let v131 = (v127 - v128);
						var v132 = f32();
						var v133 = f32();
						var v134 = f32();
						var v135 = true;
						if (!(v131 == 0f)) {
							var v136 = v129;
							var v137 = 0f;
							var v138 = v131;
							if (!(v130 == 0f)) {
								v136 = 0f;
								v137 = (v130 - (min(v130, v131) * 0.5f));
								v138 = max(v130, v131);
							}
							v132 = v136;
							v133 = v137;
							v134 = v138;
							v135 = false;
						}
						var v139 = v134;
						var v140 = v133;
						var v141 = v132;
						if v135 {
							v139 = max((v130 - v129), 0f);
							v140 = v130;
							v141 = max((v129 - v130), 0f);
						}
						let v142 = (v83 + (v124 * ((v128 + v141) - v43)));
						let v143 = (v84 + (v124 * ((v128 + v140) - v44)));
						let v144 = (v85 + (v124 * ((v128 + v139) - v45)));
						let v145 = (v82 + v124);
						let v146 = (v81 + 1u);
						if (v146 == v48) {
							v71 = v142;
							v72 = v143;
							v73 = v144;
							v74 = v145;
							break;
						}
						else {
							v60 = v91;
							v61 = v90;
							v62 = v89;
							v63 = v88;
							v64 = v87;
							v65 = v6;
							v66 = v146;
							v67 = v145;
							v68 = v142;
							v69 = v143;
							v70 = v144;
							continue;
						}
					}
					v49 = max(v74, 1f);
					v50 = v71;
					v51 = v72;
					v52 = v73;
				}
				let v147 = (((v11.w >> 16u) ^ v11.w) * 2246822507u);
				let v148 = (((v147 >> 13u) ^ v147) * 3266489909u);
				let v149 = ((((v148 >> 16u) ^ v148) + 2654435769u) + signature_[13u].z);
				let v150 = (((v149 >> 16u) ^ v149) * 2246822507u);
				let v151 = (((v150 >> 13u) ^ v150) * 3266489909u);
				let v152 = ((v151 >> 16u) ^ v151);
				let v153 = ((((f32((v152 & 1023u)) + (-511.5f)) * 0.001953125f) * 0.5f) + 0.5f);
				let v154 = ((((f32(((v152 >> 10u) & 1023u)) + (-511.5f)) * 0.001953125f) * 0.5f) + 0.5f);
				let v155 = ((((f32(((v151 >> 20u) & 1023u)) + (-511.5f)) * 0.001953125f) * 0.5f) + 0.5f);
				let v156 = (1f / v49);
				let v157 = (v43 + (v50 * v156));
				let v158 = (v44 + (v51 * v156));
				let v159 = (v45 + (v52 * v156));
				let v160 = min(min(v157, v158), v159);
				let v161 = (v157 - v160);
				let v162 = (v158 - v160);
				let v163 = (v159 - v160);
				var v164 = v163;
				var v165 = 0f;
				var v166 = v161;
				if (!(v162 == 0f)) {
					var v167 = f32();
					var v168 = true;
					if (v162 >= v163) {
						v167 = ((v161 + v162) - v163);
						v168 = false;
					}
					var v169 = v167;
					var v170 = v162;
					var v171 = 0f;
					if v168 {
						v169 = 0f;
						v170 = min((v162 * 2f), v163);
						v171 = min(((v163 - v162) * 2f), v163);
					}
					v164 = v171;
					v165 = v170;
					v166 = v169;
				}
				let v172 = (((u32(min(max((v155 + (v160 + v164)), 0f), 255f)) << 16u) | u32(min(max((v153 + (v160 + v166)), 0f), 255f))) | (u32(min(max((v154 + (v160 + v165)), 0f), 255f)) << 8u));
				v24 = ((v172 & 16777215u) | (v17.w & 4278190080u));
			}
			let v173 = signature_[13u].x;
			let v174 = v173 + v6;
			motion_next_[v174] = vec4u(bitcast<u32>(v18), bitcast<u32>(v19), bitcast<u32>(v20), v24);
		}
	}
}
