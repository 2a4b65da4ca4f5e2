@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(19) var<uniform> materials_: array<vec4u, 80>;
@group(0) @binding(25) var<storage, read> colliders_: array<vec4u>;
@group(0) @binding(29) var<storage, read_write> impulse_sums_: array<atomic<u32>>;
@group(0) @binding(31) var<storage, read> neighbors_: array<u32>;
@group(0) @binding(32) var<storage, read> neighbor_count_: array<u32>;
@group(0) @binding(35) var<storage, read> state_: array<vec4u>;
@group(0) @binding(39) var<storage, read> point_: array<vec4u>;
@group(0) @binding(40) var<storage, read> color_field_: array<vec4u>;
@group(0) @binding(41) var<storage, read> nearby_: array<vec2u>;
@group(0) @binding(42) var<storage, read> contacts_: array<vec4u>;
@group(0) @binding(43) var<storage, read_write> motion_: array<vec4u>;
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
	var stack: array<u32, 65>;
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
		let v7 = signature_[17u].z;
		let v8 = state_[v7];
		if (v6 < v8.x) {
			let v9 = signature_[21u].z;
			let v10 = v9 + v6;
			let v11 = motion_[v10];
			let v12 = signature_[9u].z;
			let v13 = v12 + ((v11.w >> 24u) & 15u) * 5u;
			let v14 = bitcast<f32>(signature_[0u].z);
			let v15 = (v14 * 2f);
			let v16 = (1f / (v15 * 2.2f));
			let v17 = signature_[19u].z;
			let v18 = v17 + v6;
			let v19 = point_[v18];
			let v20 = bitcast<f32>(v19.x);
			let v21 = bitcast<f32>(v19.y);
			let v22 = bitcast<f32>(v19.z);
			let v23 = signature_[20u].x;
			let v24 = v23 + v6;
			let v25 = color_field_[v24];
			let v26 = bitcast<f32>(v25.x);
			let v27 = bitcast<f32>(v25.y);
			let v28 = bitcast<f32>(v25.z);
			let v29 = bitcast<f32>(v25.w);
			let v30 = signature_[16u].x;
			let v31 = v30 * 4u + v6;
			let v32 = neighbor_count_[v31];
			let v33 = select(v32, 0u, (v32 == 4294967295u));
			let v34 = signature_[15u].z;
			var v35 = 0f;
			var v36 = 0f;
			var v37 = 0f;
			var v38 = 0f;
			if (v33 != 0u) {
				let v39 = v34 + v6;
				let v40 = neighbors_[v39 * 4u + 3u];
				let v41 = neighbors_[v39 * 4u + 2u];
				let v42 = neighbors_[v39 * 4u + 1u];
				let v43 = neighbors_[v39 * 4u];
				let v44 = signature_[17u].x;
				var v45 = v40;
				var v46 = v41;
				var v47 = v42;
				var v48 = v43;
				var v49 = 0u;
				var v50 = 0f;
				var v51 = 0f;
				var v52 = 0f;
				var v53 = 0f;
				var v54 = f32();
				var v55 = f32();
				var v56 = f32();
				var v57 = f32();
				loop {
					let v58 = v45;
					let v59 = v46;
					let v60 = v47;
					let v61 = v48;
					let v62 = v49;
					let v63 = v50;
					let v64 = v51;
					let v65 = v52;
					let v66 = v53;
					let v67 = (v62 + 4u);
					let v68 = (v67 < v33);
					let v69 = (!v68);
					var v70 = v61;
					var v71 = v60;
					var v72 = v59;
					var v73 = v58;
					if v68 {
						let v74 = v39 + (((v62 >> 2u) + 1u) * v44);
						let v75 = neighbors_[v74 * 4u];
						let v76 = neighbors_[v74 * 4u + 1u];
						let v77 = neighbors_[v74 * 4u + 2u];
						let v78 = neighbors_[v74 * 4u + 3u];
						v70 = v75;
						v71 = v76;
						v72 = v77;
						v73 = v78;
					}
					let v79 = v17 + v61;
					let v80 = point_[v79];
					let v81 = (v16 * (bitcast<f32>(v80.x) - v20));
					let v82 = (v16 * (bitcast<f32>(v80.y) - v21));
					let v83 = (v16 * (bitcast<f32>(v80.z) - v22));
					let v84 = v23 + v61;
					let v85 = color_field_[v84];
					let v86 = (((v81 * v81) + (v82 * v82)) + (v83 * v83));
					let v87 = max((1f - v86), 0f);
					let v88 = ((bitcast<f32>(v85.x) - v26) * 0.49904764f);
					let v89 = ((bitcast<f32>(v85.y) - v27) * 0.49904764f);
					let v90 = ((bitcast<f32>(v85.z) - v28) * 0.49904764f);
					let v91 = ((((v29 + bitcast<f32>(v85.w)) * 5.745996f) * v87) + ((((v81 * v88) + (v82 * v89)) + (v83 * v90)) * 4f));
					let v92 = v17 + v60;
					let v93 = point_[v92];
					let v94 = (v16 * (bitcast<f32>(v93.x) - v20));
					let v95 = (v16 * (bitcast<f32>(v93.y) - v21));
					let v96 = (v16 * (bitcast<f32>(v93.z) - v22));
					let v97 = v23 + v60;
					let v98 = color_field_[v97];
					let v99 = (((v94 * v94) + (v95 * v95)) + (v96 * v96));
					let v100 = max((1f - v99), 0f);
					let v101 = ((bitcast<f32>(v98.x) - v26) * 0.49904764f);
					let v102 = ((bitcast<f32>(v98.y) - v27) * 0.49904764f);
					let v103 = ((bitcast<f32>(v98.z) - v28) * 0.49904764f);
					let v104 = ((((v29 + bitcast<f32>(v98.w)) * 5.745996f) * v100) + ((((v94 * v101) + (v95 * v102)) + (v96 * v103)) * 4f));
					let v105 = v17 + v59;
					let v106 = point_[v105];
					let v107 = (v16 * (bitcast<f32>(v106.x) - v20));
					let v108 = (v16 * (bitcast<f32>(v106.y) - v21));
					let v109 = (v16 * (bitcast<f32>(v106.z) - v22));
					let v110 = v23 + v59;
					let v111 = color_field_[v110];
					let v112 = (((v107 * v107) + (v108 * v108)) + (v109 * v109));
					let v113 = max((1f - v112), 0f);
					let v114 = ((bitcast<f32>(v111.x) - v26) * 0.49904764f);
					let v115 = ((bitcast<f32>(v111.y) - v27) * 0.49904764f);
					let v116 = ((bitcast<f32>(v111.z) - v28) * 0.49904764f);
					let v117 = ((((v29 + bitcast<f32>(v111.w)) * 5.745996f) * v113) + ((((v107 * v114) + (v108 * v115)) + (v109 * v116)) * 4f));
					let v118 = v17 + v58;
					let v119 = point_[v118];
					let v120 = (v16 * (bitcast<f32>(v119.x) - v20));
					let v121 = (v16 * (bitcast<f32>(v119.y) - v21));
					let v122 = (v16 * (bitcast<f32>(v119.z) - v22));
					let v123 = v23 + v58;
					let v124 = color_field_[v123];
					let v125 = (((v120 * v120) + (v121 * v121)) + (v122 * v122));
					let v126 = max((1f - v125), 0f);
					let v127 = ((bitcast<f32>(v124.x) - v26) * 0.49904764f);
					let v128 = ((bitcast<f32>(v124.y) - v27) * 0.49904764f);
					let v129 = ((bitcast<f32>(v124.z) - v28) * 0.49904764f);
					let v130 = ((((v29 + bitcast<f32>(v124.w)) * 5.745996f) * v126) + ((((v120 * v127) + (v121 * v128)) + (v122 * v129)) * 4f));
					let v131 = ((((v63 + (v87 * ((v81 * v91) - (v88 * v87)))) + (v100 * ((v94 * v104) - (v101 * v100)))) + (v113 * ((v107 * v117) - (v114 * v113)))) + (v126 * ((v120 * v130) - (v127 * v126))));
					let v132 = ((((v64 + (v87 * ((v82 * v91) - (v89 * v87)))) + (v100 * ((v95 * v104) - (v102 * v100)))) + (v113 * ((v108 * v117) - (v115 * v113)))) + (v126 * ((v121 * v130) - (v128 * v126))));
					let v133 = ((((v65 + (v87 * ((v83 * v91) - (v90 * v87)))) + (v100 * ((v96 * v104) - (v103 * v100)))) + (v113 * ((v109 * v117) - (v116 * v113)))) + (v126 * ((v122 * v130) - (v129 * v126))));
					let v134 = ((((v66 + max((1f - (v86 * 13.444445f)), 0f)) + max((1f - (v99 * 13.444445f)), 0f)) + max((1f - (v112 * 13.444445f)), 0f)) + max((1f - (v125 * 13.444445f)), 0f));
					if v69 {
						v54 = v131;
						v55 = v132;
						v56 = v133;
						v57 = v134;
						break;
					}
					else {
						v45 = v73;
						v46 = v72;
						v47 = v71;
						v48 = v70;
						v49 = v67;
						v50 = v131;
						v51 = v132;
						v52 = v133;
						v53 = v134;
						continue;
					}
				}
				v35 = (v54 * 0.45454544f);
				v36 = (v55 * 0.45454544f);
				v37 = (v56 * 0.45454544f);
				v38 = v57;
			}
			let v135 = (((1f - f32(((0u - v33) & 3u))) + v38) > 1f);
			let v136 = bitcast<f32>(signature_[18u].z);
			let v137 = (v14 * 3.2f);
			var v138 = 0f;
			var v139 = 0f;
			var v140 = 0f;
			var v141 = 0f;
			var v142 = 0f;
			var v143 = 0f;
			var v144 = 0f;
			var v145 = 0f;
			var v146 = 0f;
			var v147 = 0f;
			var v148 = 0f;
			var v149 = 0f;
			var v150 = 0u;
			if (signature_[8u].x != 0u) {
				let v151 = (bitcast<f32>(signature_[1u].y) + bitcast<f32>(signature_[1u].x));
				let v152 = bitcast<f32>(signature_[6u].x);
				let v153 = bitcast<f32>(signature_[6u].y);
				let v154 = bitcast<f32>(signature_[6u].z);
				let v155 = (((v152 * v152) + (v153 * v153)) + (v154 * v154));
				var v156 = f32();
				var v157 = f32();
				var v158 = f32();
				var v159 = f32();
				var v160 = f32();
				var v161 = f32();
				var v162 = f32();
				var v163 = f32();
				var v164 = f32();
				var v165 = true;
				if (!((abs(v151) * v155) < 1e-20f)) {
					let v166 = sqrt(v155);
					let v167 = (v166 * (-v151));
					let v168 = (1f / v166);
					let v169 = (v152 * v168);
					let v170 = (v153 * v168);
					let v171 = (v154 * v168);
					let v172 = (abs(v167) < 0.03f);
					var v173 = f32();
					var v174 = true;
					if (!v172) {
						v173 = sin(v167);
						v174 = false;
					}
					var v175 = v173;
					if v174 {
						v175 = (v167 * (1f - ((v167 * v167) / 6f)));
					}
					let v176 = select((1f - cos(v167)), (v167 * (v175 * 0.5f)), v172);
					let v177 = bitcast<f32>(signature_[2u].y);
					let v178 = bitcast<f32>(signature_[2u].z);
					let v179 = bitcast<f32>(signature_[2u].w);
					let v180 = ((v170 * v179) - (v171 * v178));
					let v181 = ((v171 * v177) - (v169 * v179));
					let v182 = ((v169 * v178) - (v170 * v177));
					let v183 = bitcast<f32>(signature_[3u].x);
					let v184 = bitcast<f32>(signature_[3u].y);
					let v185 = bitcast<f32>(signature_[3u].z);
					let v186 = ((v170 * v185) - (v171 * v184));
					let v187 = ((v171 * v183) - (v169 * v185));
					let v188 = ((v169 * v184) - (v170 * v183));
					let v189 = bitcast<f32>(signature_[3u].w);
					let v190 = bitcast<f32>(signature_[4u].x);
					let v191 = bitcast<f32>(signature_[4u].y);
					let v192 = ((v170 * v191) - (v171 * v190));
					let v193 = ((v171 * v189) - (v169 * v191));
					let v194 = ((v169 * v190) - (v170 * v189));
					v156 = ((v191 + (v175 * v194)) + (v176 * ((v169 * v193) - (v170 * v192))));
					v157 = ((v190 + (v175 * v193)) + (v176 * ((v171 * v192) - (v169 * v194))));
					v158 = ((v189 + (v175 * v192)) + (v176 * ((v170 * v194) - (v171 * v193))));
					v159 = ((v185 + (v175 * v188)) + (v176 * ((v169 * v187) - (v170 * v186))));
					v160 = ((v184 + (v175 * v187)) + (v176 * ((v171 * v186) - (v169 * v188))));
					v161 = ((v183 + (v175 * v186)) + (v176 * ((v170 * v188) - (v171 * v187))));
					v162 = ((v177 + (v175 * v180)) + (v176 * ((v170 * v182) - (v171 * v181))));
					v163 = ((v178 + (v175 * v181)) + (v176 * ((v171 * v180) - (v169 * v182))));
					v164 = ((v179 + (v175 * v182)) + (v176 * ((v169 * v181) - (v170 * v180))));
					v165 = false;
				}
				var v195 = v164;
				var v196 = v163;
				var v197 = v162;
				var v198 = v161;
				var v199 = v160;
				var v200 = v159;
				var v201 = v158;
				var v202 = v157;
				var v203 = v156;
				if v165 {
					v195 = bitcast<f32>(signature_[2u].w);
					v196 = bitcast<f32>(signature_[2u].z);
					v197 = bitcast<f32>(signature_[2u].y);
					v198 = bitcast<f32>(signature_[3u].x);
					v199 = bitcast<f32>(signature_[3u].y);
					v200 = bitcast<f32>(signature_[3u].z);
					v201 = bitcast<f32>(signature_[3u].w);
					v202 = bitcast<f32>(signature_[4u].x);
					v203 = bitcast<f32>(signature_[4u].y);
				}
				let v204 = (v20 - (bitcast<f32>(signature_[4u].z) - (v151 * bitcast<f32>(signature_[5u].y))));
				let v205 = (v21 - (bitcast<f32>(signature_[4u].w) - (v151 * bitcast<f32>(signature_[5u].z))));
				let v206 = (v22 - (bitcast<f32>(signature_[5u].x) - (v151 * bitcast<f32>(signature_[5u].w))));
				let v207 = (((v197 * v204) + (v196 * v205)) + (v195 * v206));
				let v208 = (((v198 * v204) + (v199 * v205)) + (v200 * v206));
				let v209 = (((v201 * v204) + (v202 * v205)) + (v203 * v206));
				let v210 = (bitcast<f32>(signature_[6u].w) - v137);
				let v211 = (bitcast<f32>(signature_[7u].x) - v137);
				let v212 = (bitcast<f32>(signature_[7u].y) - v137);
				let v213 = ((((select(0u, 2u, (v208 > v211)) | u32((v208 < (-v211)))) << 2u) | (select(0u, 2u, (v207 > v210)) | u32((v207 < (-v210))))) | ((select(0u, 2u, (v209 > v212)) | u32((v209 < (-v212)))) << 4u));
				v138 = v197;
				v139 = v196;
				v140 = v195;
				v141 = v198;
				v142 = v199;
				v143 = v200;
				v144 = v201;
				v145 = v202;
				v146 = v203;
				v147 = v207;
				v148 = v208;
				v149 = v209;
				v150 = v213;
			}
			let v214 = signature_[20u].z;
			var v215 = 0u;
			var v216 = 0u;
			var v217 = 0u;
			if (signature_[20u].w != 0u) {
				let v218 = v214 * 2u + v6;
				let v219 = signature_[21u].x;
				let v220 = v219 + v6 * 2u;
				let v221 = nearby_[v218];
				v215 = v221.x;
				v216 = signature_[17u].x;
				v217 = v220;
			}
			var v222 = 0f;
			var v223 = 0f;
			var v224 = 0f;
			if ((v215 | v150) != 0u) {
				var v225 = 0u;
				if (v150 != 0u) {
					let v226 = bitcast<f32>(signature_[6u].w);
					let v227 = bitcast<f32>(signature_[7u].x);
					let v228 = bitcast<f32>(signature_[7u].y);
					var v229 = v150;
					var v230 = 0u;
					var v231 = u32();
					loop {
						let v232 = v229;
						let v233 = v230;
						let v234 = countTrailingZeros(v232);
						let v235 = select(0f, 1f, (v234 < 2u));
						let v236 = select(0f, 1f, ((v234 & 30u) == 2u));
						let v237 = select(0f, 1f, (v234 > 3u));
						let v238 = ((v234 & 1u) == 0u);
						let v239 = select((-v237), v237, v238);
						let v240 = select((-v236), v236, v238);
						let v241 = select((-v235), v235, v238);
						let v242 = (((v228 * v237) + ((v226 * v235) + (v227 * v236))) + ((v149 * v239) + ((v147 * v241) + (v148 * v240))));
						let v243 = ((v144 * v239) + ((v138 * v241) + (v141 * v240)));
						let v244 = ((v145 * v239) + ((v139 * v241) + (v142 * v240)));
						let v245 = ((v146 * v239) + ((v140 * v241) + (v143 * v240)));
						var v246 = 0u;
						if (v233 != 0u) {
							var v247 = v233;
							var v248 = u32();
							loop {
								let v249 = v247;
								let v250 = (v249 + 4294967295u);
								let v251 = v250 * 2u;
								let v252 = stack[v251 * 4u + 4u];
								var v253 = v249;
								var v254 = true;
								if (bitcast<f32>(v252) > v242) {
									if (v249 < 5u) {
										let v255 = v249 * 2u;
										let v256 = stack[v251 * 4u + 1u];
										let v257 = stack[v251 * 4u + 2u];
										let v258 = stack[v251 * 4u + 3u];
										let v259 = stack[v251 * 4u + 4u];
										let v260 = stack[v251 * 4u + 5u];
										let v261 = stack[v251 * 4u + 6u];
										let v262 = stack[v251 * 4u + 7u];
										let v263 = stack[v251 * 4u + 8u];
										stack[v255 * 4u + 1u] = v256;
										stack[v255 * 4u + 2u] = v257;
										stack[v255 * 4u + 3u] = v258;
										stack[v255 * 4u + 4u] = v259;
										stack[v255 * 4u + 5u] = v260;
										stack[v255 * 4u + 6u] = v261;
										stack[v255 * 4u + 7u] = v262;
										stack[v255 * 4u + 8u] = v263;
									}
									v253 = 0u;
									v254 = (v250 == 0u);
								}
								if v254 {
									v248 = v253;
									break;
								}
								else {
									v247 = v250;
									continue;
								}
							}
							v246 = v248;
						}
						if (v246 < 5u) {
							let v264 = v246 * 2u;
							stack[v264 * 4u + 1u] = bitcast<u32>(v243);
							stack[v264 * 4u + 2u] = bitcast<u32>(v244);
							stack[v264 * 4u + 3u] = bitcast<u32>(v245);
							stack[v264 * 4u + 4u] = bitcast<u32>(v242);
							stack[v264 * 4u + 5u] = 1065353216u;
							stack[v264 * 4u + 6u] = 4294967295u;
							let v265 = stack[v264 * 4u + 7u];
							stack[v264 * 4u + 7u] = ((v265 & ~(255u << 0u)) | (u32(0u) << 0u));
							let v266 = stack[v264 * 4u + 7u];
							stack[v264 * 4u + 7u] = ((v266 & ~(255u << 8u)) | (u32(0u) << 8u));
							stack[v264 * 4u + 8u] = 2137108966u;
						}
						let v267 = (min(v233, 4u) + 1u);
						let v268 = ((v232 + 4294967295u) & v232);
						if (v268 == 0u) {
							v231 = v267;
							break;
						}
						else {
							v229 = v268;
							v230 = v267;
							continue;
						}
					}
					v225 = v231;
				}
				var v269 = v225;
				if (v215 != 0u) {
					let v270 = (v215 != 1u);
					let v271 = signature_[12u].z;
					var v272 = 0u;
					var v273 = v225;
					var v274 = u32();
					loop {
						let v275 = v272;
						let v276 = v273;
						let v277 = v217 + (v275 * v216) * 2u;
						let v278 = contacts_[v277];
						let v279 = bitcast<f32>(v278.x);
						let v280 = bitcast<f32>(v278.y);
						let v281 = bitcast<f32>(v278.z);
						let v282 = bitcast<f32>(v278.w);
						let v283 = contacts_[v277 + 1u];
						let v284 = bitcast<f32>(v283.x);
						let v285 = bitcast<f32>(v283.y);
						let v286 = bitcast<f32>(v283.z);
						var v287 = 0f;
						if v270 {
							let v288 = v271 + v283.w * 25u;
							let v289 = colliders_[v288 + 24u];
							v287 = ((bitcast<f32>(v289.y) + bitcast<f32>(v289.z)) + bitcast<f32>(v289.w));
						}
						let v290 = (((v284 * v284) + (v285 * v285)) + (v286 * v286));
						let v291 = (((v279 * v284) + (v280 * v285)) + (v281 * v286));
						let v292 = select(3e+38f, v287, (v287 > 0f));
						let v293 = u32((v290 > 0f));
						let v294 = u32(((v291 < 0f) & ((v291 * v291) > (v290 * 0.85f))));
						var v295 = 0u;
						if (v276 != 0u) {
							var v296 = v276;
							var v297 = u32();
							loop {
								let v298 = v296;
								let v299 = (v298 + 4294967295u);
								let v300 = v299 * 2u;
								let v301 = stack[v300 * 4u + 4u];
								var v302 = v298;
								var v303 = true;
								if (bitcast<f32>(v301) > v282) {
									if (v298 < 5u) {
										let v304 = v298 * 2u;
										let v305 = stack[v300 * 4u + 1u];
										let v306 = stack[v300 * 4u + 2u];
										let v307 = stack[v300 * 4u + 3u];
										let v308 = stack[v300 * 4u + 4u];
										let v309 = stack[v300 * 4u + 5u];
										let v310 = stack[v300 * 4u + 6u];
										let v311 = stack[v300 * 4u + 7u];
										let v312 = stack[v300 * 4u + 8u];
										stack[v304 * 4u + 1u] = v305;
										stack[v304 * 4u + 2u] = v306;
										stack[v304 * 4u + 3u] = v307;
										stack[v304 * 4u + 4u] = v308;
										stack[v304 * 4u + 5u] = v309;
										stack[v304 * 4u + 6u] = v310;
										stack[v304 * 4u + 7u] = v311;
										stack[v304 * 4u + 8u] = v312;
									}
									v302 = 0u;
									v303 = (v299 == 0u);
								}
								if v303 {
									v297 = v302;
									break;
								}
								else {
									v296 = v299;
									continue;
								}
							}
							v295 = v297;
						}
						if (v295 < 5u) {
							let v313 = v295 * 2u;
							stack[v313 * 4u + 1u] = bitcast<u32>(v279);
							stack[v313 * 4u + 2u] = bitcast<u32>(v280);
							stack[v313 * 4u + 3u] = bitcast<u32>(v281);
							stack[v313 * 4u + 4u] = bitcast<u32>(v282);
							stack[v313 * 4u + 5u] = 1065353216u;
							stack[v313 * 4u + 6u] = v283.w;
							let v314 = stack[v313 * 4u + 7u];
							stack[v313 * 4u + 7u] = ((v314 & ~(255u << 0u)) | (u32(v293) << 0u));
							let v315 = stack[v313 * 4u + 7u];
							stack[v313 * 4u + 7u] = ((v315 & ~(255u << 8u)) | (u32(v294) << 8u));
							stack[v313 * 4u + 8u] = bitcast<u32>(v292);
						}
						let v316 = (min(v276, 4u) + 1u);
						let v317 = (v275 + 1u);
						if (v317 == v215) {
							v274 = v316;
							break;
						}
						else {
							v272 = v317;
							v273 = v316;
							continue;
						}
					}
					v269 = v274;
				}
				let v318 = (v269 > 1u);
				if ((v215 != 0u) & v318) {
					var v319 = 0u;
					loop {
						let v320 = v319;
						let v321 = v320 * 2u;
						let v322 = stack[v321 * 4u + 4u];
						stack[v320 * 4u + 41u] = bitcast<u32>(bitcast<f32>(v322));
						let v323 = stack[v321 * 4u + 1u];
						let v324 = stack[v321 * 4u + 2u];
						let v325 = stack[v321 * 4u + 3u];
						stack[v320 * 4u + 42u] = v323;
						stack[v320 * 4u + 43u] = v324;
						stack[v320 * 4u + 44u] = v325;
						let v326 = (v320 + 1u);
						if (v326 == v269) {
							break;
						}
						else {
							v319 = v326;
							continue;
						}
					}
					let v327 = stack[41u];
					let v328 = bitcast<f32>(v327);
					var v329 = 0u;
					loop {
						let v330 = v329;
						let v331 = stack[v330 * 4u + 41u];
						let v332 = stack[v330 * 4u + 42u];
						let v333 = bitcast<f32>(v332);
						let v334 = stack[v330 * 4u + 43u];
						let v335 = bitcast<f32>(v334);
						let v336 = stack[v330 * 4u + 44u];
						let v337 = bitcast<f32>(v336);
						var v338 = v337;
						var v339 = v335;
						var v340 = v333;
						var v341 = bitcast<f32>(v331);
						var v342 = 0u;
						var v343 = f32();
						var v344 = f32();
						var v345 = f32();
						var v346 = f32();
						loop {
							let v347 = v338;
							let v348 = v339;
							let v349 = v340;
							let v350 = v341;
							let v351 = v342;
							let v352 = stack[v351 * 4u + 42u];
							let v353 = bitcast<f32>(v352);
							let v354 = stack[v351 * 4u + 43u];
							let v355 = bitcast<f32>(v354);
							let v356 = stack[v351 * 4u + 44u];
							let v357 = bitcast<f32>(v356);
							let v358 = min(max((((((v333 * v353) + (v335 * v355)) + (v337 * v357)) + (-0.42f)) * 16.666666f), 0f), 1f);
							var v359 = v350;
							var v360 = v349;
							var v361 = v348;
							var v362 = v347;
							if (!((v351 == v330) | (v358 == 0f))) {
								let v363 = stack[v351 * 4u + 41u];
								let v364 = bitcast<f32>(v363);
								let v365 = (max((v328 * (1f - (((v349 * v353) + (v348 * v355)) + (v347 * v357)))), 0f) + 1e-09f);
								let v366 = min(max(((((v350 - v364) * 0.5f) / v365) + 0.5f), 0f), 1f);
								let v367 = (v358 * v366);
								let v368 = (v349 + ((v353 - v349) * v367));
								let v369 = (v348 + ((v355 - v348) * v367));
								let v370 = (v347 + ((v357 - v347) * v367));
								let v371 = inverseSqrt((((v370 * v370) + ((v368 * v368) + (v369 * v369))) + 1e-30f));
								v359 = (v350 + (v367 * ((v364 - v350) - (v365 * (1f - v366)))));
								v360 = (v371 * v368);
								v361 = (v371 * v369);
								v362 = (v371 * v370);
							}
							let v372 = (v351 + 1u);
							if (v372 == v269) {
								v343 = v359;
								v344 = v360;
								v345 = v361;
								v346 = v362;
								break;
							}
							else {
								v338 = v362;
								v339 = v361;
								v340 = v360;
								v341 = v359;
								v342 = v372;
								continue;
							}
						}
						let v373 = v330 * 2u;
						stack[v373 * 4u + 4u] = bitcast<u32>(v343);
						stack[v373 * 4u + 1u] = bitcast<u32>(v344);
						stack[v373 * 4u + 2u] = bitcast<u32>(v345);
						stack[v373 * 4u + 3u] = bitcast<u32>(v346);
						let v374 = (v330 + 1u);
						if (v374 == v269) {
							break;
						}
						else {
							v329 = v374;
							continue;
						}
					}
				}
				if v318 {
					var v375 = 1u;
					loop {
						let v376 = v375;
						let v377 = v376 * 2u;
						let v378 = stack[v377 * 4u + 5u];
						let v379 = stack[v377 * 4u + 1u];
						let v380 = bitcast<f32>(v379);
						let v381 = stack[v377 * 4u + 2u];
						let v382 = bitcast<f32>(v381);
						let v383 = stack[v377 * 4u + 3u];
						let v384 = bitcast<f32>(v383);
						var v385 = bitcast<f32>(v378);
						var v386 = 0u;
						var v387 = f32();
						loop {
							let v388 = v385;
							let v389 = v386;
							let v390 = v389 * 2u;
							let v391 = stack[v390 * 4u + 1u];
							let v392 = stack[v390 * 4u + 2u];
							let v393 = stack[v390 * 4u + 3u];
							let v394 = (v388 * (1f - min(max((((((v380 * bitcast<f32>(v391)) + (v382 * bitcast<f32>(v392))) + (v384 * bitcast<f32>(v393))) + (-0.42f)) * 16.666666f), 0f), 1f)));
							let v395 = (v389 + 1u);
							if (v395 == v376) {
								v387 = v394;
								break;
							}
							else {
								v385 = v394;
								v386 = v395;
								continue;
							}
						}
						stack[v377 * 4u + 5u] = bitcast<u32>(v387);
						let v396 = (v376 + 1u);
						if (v396 == v269) {
							break;
						}
						else {
							v375 = v396;
							continue;
						}
					}
				}
				var v397 = 0f;
				var v398 = 0f;
				var v399 = 0f;
				if (v269 != 0u) {
					let v400 = ((v29 * 3.3f) * 0.2223727f);
					let v401 = (v136 * (bitcast<f32>(signature_[18u].y) / (v15 * v15)));
					let v402 = signature_[12u].z;
					let v403 = signature_[14u].z;
					var v404 = 0u;
					var v405 = 0f;
					var v406 = 0f;
					var v407 = 0f;
					var v408 = f32();
					var v409 = f32();
					var v410 = f32();
					loop {
						let v411 = v404;
						let v412 = v405;
						let v413 = v406;
						let v414 = v407;
						let v415 = v411 * 2u;
						let v416 = stack[v415 * 4u + 1u];
						let v417 = bitcast<f32>(v416);
						let v418 = stack[v415 * 4u + 2u];
						let v419 = bitcast<f32>(v418);
						let v420 = stack[v415 * 4u + 3u];
						let v421 = bitcast<f32>(v420);
						let v422 = stack[v415 * 4u + 4u];
						let v423 = stack[v415 * 4u + 5u];
						let v424 = stack[v415 * 4u + 6u];
						let v425 = min(max(((1.25f - ((bitcast<f32>(v422) * 0.5f) / v14)) * 1.3333334f), 0f), 1f);
						let v426 = (((v400 + ((((v26 * v417) + (v27 * v419)) + (v28 * v421)) * 0.3f)) * 4f) + (((bitcast<f32>(materials_[v13 + 1u].w) * bitcast<f32>(materials_[v13 + 1u].z)) * 6f) * (1f - v425)));
						let v427 = (((bitcast<f32>(v423) * (-1.3333334f)) * v425) * v426);
						let v428 = (v417 * v427);
						let v429 = (v419 * v427);
						let v430 = (v421 * v427);
						let v431 = (v412 + v428);
						let v432 = (v413 + v429);
						let v433 = (v414 + v430);
						let v434 = (v401 * v428);
						let v435 = (v401 * v429);
						let v436 = (v401 * v430);
						if (v424 != 4294967295u) {
							let v437 = v402 + v424 * 25u;
							let v438 = colliders_[v437 + 22u];
							let v439 = bitcast<f32>(v438.z);
							if (!(v439 == 0f)) {
								if (!(((v436 * v436) + ((v434 * v434) + (v435 * v435))) == 0f)) {
									let v440 = colliders_[v437 + 19u];
									let v441 = colliders_[v437 + 20u];
									let v442 = (v20 - bitcast<f32>(v440.w));
									let v443 = (v21 - bitcast<f32>(v441.x));
									let v444 = (v22 - bitcast<f32>(v441.y));
									let v445 = (1f / v439);
									let v446 = (v445 * ((v435 * v444) - (v436 * v443)));
									let v447 = (v445 * ((v436 * v442) - (v434 * v444)));
									let v448 = (v445 * ((v434 * v443) - (v435 * v442)));
									let v449 = v403 * 2u + v424 * 31u;
									let v450 = wide_from_float(min(max((v434 * (-16777216f)), (-1e+15f)), 1e+15f));
									let v451 = u32(atomicAdd(&impulse_sums_[v449 * 2u], u32(v450.x)));
									let v452 = (u32((v451 > (v450.x ^ 4294967295u))) + vec2u(v450.y >> 0u, 0u).x);
									if (v452 != 0u) {
										atomicAdd(&impulse_sums_[v449 * 2u + 1u], u32(v452));
									}
									let v453 = wide_from_float(min(max((v435 * (-16777216f)), (-1e+15f)), 1e+15f));
									let v454 = u32(atomicAdd(&impulse_sums_[v449 * 2u + 2u], u32(v453.x)));
									let v455 = (u32((v454 > (v453.x ^ 4294967295u))) + vec2u(v453.y >> 0u, 0u).x);
									if (v455 != 0u) {
										atomicAdd(&impulse_sums_[v449 * 2u + 3u], u32(v455));
									}
									let v456 = wide_from_float(min(max((v436 * (-16777216f)), (-1e+15f)), 1e+15f));
									let v457 = u32(atomicAdd(&impulse_sums_[v449 * 2u + 4u], u32(v456.x)));
									let v458 = (u32((v457 > (v456.x ^ 4294967295u))) + vec2u(v456.y >> 0u, 0u).x);
									if (v458 != 0u) {
										atomicAdd(&impulse_sums_[v449 * 2u + 5u], u32(v458));
									}
									let v459 = wide_from_float(min(max((v446 * 16777216f), (-1e+15f)), 1e+15f));
									let v460 = u32(atomicAdd(&impulse_sums_[v449 * 2u + 6u], u32(v459.x)));
									let v461 = (u32((v460 > (v459.x ^ 4294967295u))) + vec2u(v459.y >> 0u, 0u).x);
									if (v461 != 0u) {
										atomicAdd(&impulse_sums_[v449 * 2u + 7u], u32(v461));
									}
									let v462 = wide_from_float(min(max((v447 * 16777216f), (-1e+15f)), 1e+15f));
									let v463 = u32(atomicAdd(&impulse_sums_[v449 * 2u + 8u], u32(v462.x)));
									let v464 = (u32((v463 > (v462.x ^ 4294967295u))) + vec2u(v462.y >> 0u, 0u).x);
									if (v464 != 0u) {
										atomicAdd(&impulse_sums_[v449 * 2u + 9u], u32(v464));
									}
									let v465 = wide_from_float(min(max((v448 * 16777216f), (-1e+15f)), 1e+15f));
									let v466 = u32(atomicAdd(&impulse_sums_[v449 * 2u + 10u], u32(v465.x)));
									let v467 = (u32((v466 > (v465.x ^ 4294967295u))) + vec2u(v465.y >> 0u, 0u).x);
									if (v467 != 0u) {
										atomicAdd(&impulse_sums_[v449 * 2u + 11u], u32(v467));
									}
								}
							}
						}
						let v468 = (v411 + 1u);
						if (v468 == v269) {
							v408 = v431;
							v409 = v432;
							v410 = v433;
							break;
						}
						else {
							v404 = v468;
							v405 = v431;
							v406 = v432;
							v407 = v433;
							continue;
						}
					}
					v397 = v408;
					v398 = v409;
					v399 = v410;
				}
				v222 = v397;
				v223 = v398;
				v224 = v399;
			}
			let v469 = (bitcast<f32>(signature_[18u].y) / (v15 * v15));
			let v470 = ((v35 + v222) * v469);
			let v471 = ((v36 + v223) * v469);
			let v472 = ((v37 + v224) * v469);
			var v473 = v470;
			var v474 = v471;
			var v475 = v472;
			if v135 {
				var v476 = v472;
				var v477 = v471;
				var v478 = v470;
				if (materials_[v13 + 4u].x == 0u) {
					let v479 = (0.5f / v14);
					let v480 = neighbor_count_[v31];
					let v481 = (v480 != 4294967295u);
					var v482 = 0f;
					var v483 = 0f;
					var v484 = 0f;
					if ((v480 + 4294967295u) < 4294967294u) {
						let v485 = signature_[17u].x;
						let v486 = v34 + v6;
						var v487 = 0u;
						var v488 = 0f;
						var v489 = 0f;
						var v490 = 0f;
						var v491 = f32();
						var v492 = f32();
						var v493 = f32();
						loop {
							let v494 = v487;
							let v495 = v488;
							let v496 = v489;
							let v497 = v490;
							let v498 = v486 + ((v494 >> 2u) * v485);
							let v499 = v498 * 4u + (v494 & 3u);
							let v500 = neighbors_[v499];
							let v501 = v17 + v500;
							let v502 = point_[v501];
							let v503 = (v479 * (bitcast<f32>(v502.x) - v20));
							let v504 = (v479 * (bitcast<f32>(v502.y) - v21));
							let v505 = (v479 * (bitcast<f32>(v502.z) - v22));
							let v506 = sqrt((((v503 * v503) + (v504 * v504)) + (v505 * v505)));
							var v507 = v497;
							var v508 = v496;
							var v509 = v495;
							if (!(v506 >= 0.6f)) {
								let v510 = v9 + v500;
								let v511 = motion_[v510];
								let v512 = v12 + ((v511.w >> 24u) & 15u) * 5u;
								var v513 = v495;
								var v514 = v496;
								var v515 = v497;
								if (materials_[v512 + 4u].x == 0u) {
									var v516 = f32();
									var v517 = f32();
									var v518 = f32();
									var v519 = true;
									if (!(v506 > 1e-06f)) {
										let v520 = min(v19.w, v502.w);
										let v521 = (((v520 >> 16u) ^ v520) * 2246822507u);
										let v522 = (((v521 >> 13u) ^ v521) * 3266489909u);
										let v523 = ((max(v19.w, v502.w) + 2654435769u) + ((v522 >> 16u) ^ v522));
										let v524 = (((v523 >> 16u) ^ v523) * 2246822507u);
										let v525 = (((v524 >> 13u) ^ v524) * 3266489909u);
										let v526 = ((v525 >> 16u) ^ v525);
										let v527 = ((f32((v526 & 1023u)) + (-511.5f)) * 0.001953125f);
										let v528 = ((f32(((v526 >> 10u) & 1023u)) + (-511.5f)) * 0.001953125f);
										let v529 = ((f32(((v525 >> 20u) & 1023u)) + (-511.5f)) * 0.001953125f);
										let v530 = inverseSqrt(((v529 * v529) + ((v527 * v527) + (v528 * v528))));
										let v531 = select((-v530), v530, (v19.w < v502.w));
										v516 = (v529 * v531);
										v517 = (v528 * v531);
										v518 = (v527 * v531);
										v519 = false;
									}
									var v532 = v518;
									var v533 = v517;
									var v534 = v516;
									if v519 {
										let v535 = (1f / v506);
										v532 = (v503 * v535);
										v533 = (v504 * v535);
										v534 = (v505 * v535);
									}
									let v536 = (0.6f - v506);
									v513 = (v495 - (v536 * v532));
									v514 = (v496 - (v536 * v533));
									v515 = (v497 - (v536 * v534));
								}
								v507 = v515;
								v508 = v514;
								v509 = v513;
							}
							let v537 = (v494 + 1u);
							if (!(v481 & (v480 > v537))) {
								v491 = v507;
								v492 = v508;
								v493 = v509;
								break;
							}
							else {
								v487 = v537;
								v488 = v509;
								v489 = v508;
								v490 = v507;
								continue;
							}
						}
						v482 = v493;
						v483 = v492;
						v484 = v491;
					}
					let v538 = ((v484 * v484) + ((v483 * v483) + (v482 * v482)));
					var v539 = v482;
					var v540 = v483;
					var v541 = v484;
					if (v538 > 0.36723602f) {
						let v542 = (inverseSqrt(v538) * 0.606f);
						v539 = (v482 * v542);
						v540 = (v483 * v542);
						v541 = (v484 * v542);
					}
					let v543 = (v15 * min((0.1f / (v136 * v136)), 2e+02f));
					v476 = (v472 + (v543 * v541));
					v477 = (v471 + (v543 * v540));
					v478 = (v470 + (v543 * v539));
				}
				v473 = v478;
				v474 = v477;
				v475 = v476;
			}
			let v544 = (v136 / bitcast<f32>(materials_[v13 + 1u].x));
			let v545 = motion_[v10];
			motion_[v10].x = bitcast<u32>((bitcast<f32>(v545.x) + (v473 * v544)));
			motion_[v10].y = bitcast<u32>(((v474 * v544) + bitcast<f32>(v545.y)));
			motion_[v10].z = bitcast<u32>(((v475 * v544) + bitcast<f32>(v545.z)));
		}
	}
}
