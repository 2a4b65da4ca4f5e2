@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(23) var<uniform> materials_: array<vec4u, 96>;
@group(0) @binding(1) var<storage, read> neighbors_: array<u32>;
@group(0) @binding(2) var<storage, read> neighbor_count_: array<u32>;
@group(0) @binding(5) var<storage, read> state_: array<vec4u>;
@group(0) @binding(24) var<storage, read> point_: array<vec4u>;
@group(0) @binding(25) var<storage, read> motion_: array<vec4u>;
@group(0) @binding(26) var<storage, read> nearby_: array<vec2u>;
@group(0) @binding(27) var<storage, read> contacts_: array<vec4u>;
@group(0) @binding(28) var<storage, read_write> splash_: array<atomic<u32>>;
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
			if (signature_[14u].z != 0u) {
				let v9 = signature_[12u].z;
				let v10 = v9 + v6;
				let v11 = motion_[v10];
				let v12 = bitcast<f32>(v11.x);
				let v13 = bitcast<f32>(v11.y);
				let v14 = bitcast<f32>(v11.z);
				let v15 = signature_[11u].z;
				let v16 = v15 + ((v11.w >> 24u) & 15u) * 6u;
				var v17 = 0f;
				if (!select((materials_[v16 + 4u].w == 2u), true, (materials_[v16 + 4u].x != 0u))) {
					let v18 = signature_[12u].x;
					let v19 = v18 + v6;
					let v20 = point_[v19];
					let v21 = bitcast<f32>(v20.x);
					let v22 = bitcast<f32>(v20.y);
					let v23 = bitcast<f32>(v20.z);
					let v24 = bitcast<f32>(signature_[3u].x);
					let v25 = (v24 * 2f);
					let v26 = (1f / (v25 * 2.2f));
					let v27 = signature_[1u].x;
					let v28 = v27 * 4u + v6;
					let v29 = neighbor_count_[v28];
					let v30 = select((v29 & 1073741823u), 0u, (v29 == 4294967295u));
					let v31 = signature_[0u].z;
					let v32 = v31 + v6;
					let v33 = neighbors_[v32 * 4u];
					let v34 = neighbors_[v32 * 4u + 1u];
					let v35 = neighbors_[v32 * 4u + 2u];
					let v36 = neighbors_[v32 * 4u + 3u];
					let v37 = signature_[2u].x;
					let v38 = (v37 > 2097152u);
					var v39 = 0u;
					if v38 {
						let v40 = v31 + u32(i32(((v37 << 2u) * ((signature_[1u].z + 5u) / 6u))) >> 2u);
						let v41 = v40 * 4u + v6;
						let v42 = neighbors_[v41];
						v39 = v42;
					}
					var v43 = 0u;
					var v44 = 0f;
					var v45 = 0f;
					if (v30 != 0u) {
						let v46 = (((signature_[1u].z + 5u) / 6u) << 2u);
						let v47 = ((v30 + 4294967295u) / 6u);
						let v48 = (v47 + 1u);
						let v49 = v31 * 4u + v6;
						var v50 = v34;
						var v51 = v33;
						var v52 = v35;
						var v53 = v36;
						var v54 = 0u;
						var v55 = 1u;
						var v56 = v39;
						var v57 = 0f;
						var v58 = 0f;
						var v59 = f32();
						var v60 = f32();
						loop {
							let v61 = v50;
							let v62 = v51;
							let v63 = v52;
							let v64 = v53;
							let v65 = v54;
							let v66 = v55;
							let v67 = v56;
							let v68 = v57;
							let v69 = v58;
							let v70 = (v62 & 2097151u);
							let v71 = (rotate_in(v61, v62, 11u) & 2097151u);
							let v72 = (v61 >> 10u);
							let v73 = (v63 & 2097151u);
							let v74 = (rotate_in(v64, v63, 11u) & 2097151u);
							let v75 = (v64 >> 10u);
							var v76 = v70;
							var v77 = v71;
							var v78 = v72;
							var v79 = v73;
							var v80 = v74;
							var v81 = v75;
							if (v67 != 0u) {
								v76 = (((v67 << 21u) & 31457280u) | v70);
								v77 = (((v67 << 17u) & 31457280u) | v71);
								v78 = (((v67 << 13u) & 31457280u) | v72);
								v79 = (((v67 << 9u) & 31457280u) | v73);
								v80 = (((v67 << 5u) & 31457280u) | v74);
								v81 = (((v67 << 1u) & 31457280u) | v75);
							}
							let v82 = (v65 + 6u);
							var v83 = v61;
							var v84 = v62;
							var v85 = v63;
							var v86 = v64;
							var v87 = v67;
							if (v82 < v30) {
								let v88 = v32 + (v66 * v37);
								let v89 = neighbors_[v88 * 4u];
								let v90 = neighbors_[v88 * 4u + 1u];
								let v91 = neighbors_[v88 * 4u + 2u];
								let v92 = neighbors_[v88 * 4u + 3u];
								var v93 = 0u;
								if v38 {
									let v94 = v49 + ((v66 + v46) * v37);
									let v95 = neighbors_[v94];
									v93 = v95;
								}
								v83 = v90;
								v84 = v89;
								v85 = v91;
								v86 = v92;
								v87 = v93;
							}
							let v96 = v18 + v76;
							let v97 = point_[v96];
							let v98 = (v26 * (bitcast<f32>(v97.x) - v21));
							let v99 = (v26 * (bitcast<f32>(v97.y) - v22));
							let v100 = (v26 * (bitcast<f32>(v97.z) - v23));
							let v101 = v9 + v76;
							let v102 = motion_[v101];
							let v103 = (bitcast<f32>(v102.x) - v12);
							let v104 = (bitcast<f32>(v102.y) - v13);
							let v105 = (bitcast<f32>(v102.z) - v14);
							let v106 = (((v98 * v98) + (v99 * v99)) + (v100 * v100));
							let v107 = max((1f - v106), 0f);
							let v108 = (v107 * (v107 * v107));
							let v109 = v18 + v77;
							let v110 = point_[v109];
							let v111 = (v26 * (bitcast<f32>(v110.x) - v21));
							let v112 = (v26 * (bitcast<f32>(v110.y) - v22));
							let v113 = (v26 * (bitcast<f32>(v110.z) - v23));
							let v114 = v9 + v77;
							let v115 = motion_[v114];
							let v116 = (bitcast<f32>(v115.x) - v12);
							let v117 = (bitcast<f32>(v115.y) - v13);
							let v118 = (bitcast<f32>(v115.z) - v14);
							let v119 = (((v111 * v111) + (v112 * v112)) + (v113 * v113));
							let v120 = max((1f - v119), 0f);
							let v121 = (v120 * (v120 * v120));
							let v122 = ((v69 + (v108 * (sqrt((((v103 * v103) + (v104 * v104)) + (v105 * v105))) - (inverseSqrt((v106 + 1e-12f)) * (((v98 * v103) + (v99 * v104)) + (v100 * v105)))))) + (v121 * (sqrt((((v116 * v116) + (v117 * v117)) + (v118 * v118))) - (inverseSqrt((v119 + 1e-12f)) * (((v111 * v116) + (v112 * v117)) + (v113 * v118))))));
							let v123 = v18 + v78;
							let v124 = point_[v123];
							let v125 = (v26 * (bitcast<f32>(v124.x) - v21));
							let v126 = (v26 * (bitcast<f32>(v124.y) - v22));
							let v127 = (v26 * (bitcast<f32>(v124.z) - v23));
							let v128 = v9 + v78;
							let v129 = motion_[v128];
							let v130 = (bitcast<f32>(v129.x) - v12);
							let v131 = (bitcast<f32>(v129.y) - v13);
							let v132 = (bitcast<f32>(v129.z) - v14);
							let v133 = (((v125 * v125) + (v126 * v126)) + (v127 * v127));
							let v134 = max((1f - v133), 0f);
							let v135 = (v134 * (v134 * v134));
							let v136 = v18 + v79;
							let v137 = point_[v136];
							let v138 = (v26 * (bitcast<f32>(v137.x) - v21));
							let v139 = (v26 * (bitcast<f32>(v137.y) - v22));
							let v140 = (v26 * (bitcast<f32>(v137.z) - v23));
							let v141 = v9 + v79;
							let v142 = motion_[v141];
							let v143 = (bitcast<f32>(v142.x) - v12);
							let v144 = (bitcast<f32>(v142.y) - v13);
							let v145 = (bitcast<f32>(v142.z) - v14);
							let v146 = (((v138 * v138) + (v139 * v139)) + (v140 * v140));
							let v147 = max((1f - v146), 0f);
							let v148 = (v147 * (v147 * v147));
							let v149 = ((v122 + (v135 * (sqrt((((v130 * v130) + (v131 * v131)) + (v132 * v132))) - (inverseSqrt((v133 + 1e-12f)) * (((v125 * v130) + (v126 * v131)) + (v127 * v132)))))) + (v148 * (sqrt((((v143 * v143) + (v144 * v144)) + (v145 * v145))) - (inverseSqrt((v146 + 1e-12f)) * (((v138 * v143) + (v139 * v144)) + (v140 * v145))))));
							let v150 = v18 + v80;
							let v151 = point_[v150];
							let v152 = (v26 * (bitcast<f32>(v151.x) - v21));
							let v153 = (v26 * (bitcast<f32>(v151.y) - v22));
							let v154 = (v26 * (bitcast<f32>(v151.z) - v23));
							let v155 = v9 + v80;
							let v156 = motion_[v155];
							let v157 = (bitcast<f32>(v156.x) - v12);
							let v158 = (bitcast<f32>(v156.y) - v13);
							let v159 = (bitcast<f32>(v156.z) - v14);
							let v160 = (((v152 * v152) + (v153 * v153)) + (v154 * v154));
							let v161 = max((1f - v160), 0f);
							let v162 = (v161 * (v161 * v161));
							let v163 = v18 + v81;
							let v164 = point_[v163];
							let v165 = (v26 * (bitcast<f32>(v164.x) - v21));
							let v166 = (v26 * (bitcast<f32>(v164.y) - v22));
							let v167 = (v26 * (bitcast<f32>(v164.z) - v23));
							let v168 = v9 + v81;
							let v169 = motion_[v168];
							let v170 = (bitcast<f32>(v169.x) - v12);
							let v171 = (bitcast<f32>(v169.y) - v13);
							let v172 = (bitcast<f32>(v169.z) - v14);
							let v173 = (((v165 * v165) + (v166 * v166)) + (v167 * v167));
							let v174 = max((1f - v173), 0f);
							let v175 = (v174 * (v174 * v174));
							let v176 = ((((((v68 + v108) + v121) + v135) + v148) + v162) + v175);
							let v177 = ((v149 + (v162 * (sqrt((((v157 * v157) + (v158 * v158)) + (v159 * v159))) - (inverseSqrt((v160 + 1e-12f)) * (((v152 * v157) + (v153 * v158)) + (v154 * v159)))))) + (v175 * (sqrt((((v170 * v170) + (v171 * v171)) + (v172 * v172))) - (inverseSqrt((v173 + 1e-12f)) * (((v165 * v170) + (v166 * v171)) + (v167 * v172))))));
							if (v66 == v48) {
								v59 = v176;
								v60 = v177;
								break;
							}
							else {
								v50 = v83;
								v51 = v84;
								v52 = v85;
								v53 = v86;
								v54 = v82;
								v55 = (v66 + 1u);
								v56 = v87;
								v57 = v176;
								v58 = v177;
								continue;
							}
						}
						v43 = ((v47 * 6u) + 6u);
						v44 = v59;
						v45 = v60;
					}
					let v178 = (signature_[5u].x == 0u);
					let v179 = select(0.2613233f, 0.1451009f, v178);
					let v180 = (v45 * v179);
					let v181 = (v44 + (1f - f32((v43 - v30))));
					let v182 = (v24 * 3.2f);
					var v183 = 0u;
					if (signature_[11u].x != 0u) {
						let v184 = (bitcast<f32>(signature_[3u].w) + bitcast<f32>(signature_[3u].z));
						let v185 = bitcast<f32>(signature_[9u].x);
						let v186 = bitcast<f32>(signature_[9u].y);
						let v187 = bitcast<f32>(signature_[9u].z);
						let v188 = (((v185 * v185) + (v186 * v186)) + (v187 * v187));
						var v189 = f32();
						var v190 = f32();
						var v191 = f32();
						var v192 = f32();
						var v193 = f32();
						var v194 = f32();
						var v195 = f32();
						var v196 = f32();
						var v197 = f32();
						var v198 = true;
						if (!((abs(v184) * v188) < 1e-20f)) {
							let v199 = sqrt(v188);
							let v200 = (v199 * (-v184));
							let v201 = (1f / v199);
							let v202 = (v185 * v201);
							let v203 = (v186 * v201);
							let v204 = (v187 * v201);
							let v205 = (abs(v200) < 0.03f);
							var v206 = f32();
							var v207 = true;
							if (!v205) {
								v206 = sin(v200);
								v207 = false;
							}
							var v208 = v206;
							if v207 {
								v208 = (v200 * (1f - ((v200 * v200) / 6f)));
							}
							let v209 = select((1f - cos(v200)), (v200 * (v208 * 0.5f)), v205);
							let v210 = bitcast<f32>(signature_[5u].y);
							let v211 = bitcast<f32>(signature_[5u].z);
							let v212 = bitcast<f32>(signature_[5u].w);
							let v213 = ((v203 * v212) - (v204 * v211));
							let v214 = ((v204 * v210) - (v202 * v212));
							let v215 = ((v202 * v211) - (v203 * v210));
							let v216 = bitcast<f32>(signature_[6u].x);
							let v217 = bitcast<f32>(signature_[6u].y);
							let v218 = bitcast<f32>(signature_[6u].z);
							let v219 = ((v203 * v218) - (v204 * v217));
							let v220 = ((v204 * v216) - (v202 * v218));
							let v221 = ((v202 * v217) - (v203 * v216));
							let v222 = bitcast<f32>(signature_[6u].w);
							let v223 = bitcast<f32>(signature_[7u].x);
							let v224 = bitcast<f32>(signature_[7u].y);
							let v225 = ((v203 * v224) - (v204 * v223));
							let v226 = ((v204 * v222) - (v202 * v224));
							let v227 = ((v202 * v223) - (v203 * v222));
							v189 = ((v224 + (v208 * v227)) + (v209 * ((v202 * v226) - (v203 * v225))));
							v190 = ((v223 + (v208 * v226)) + (v209 * ((v204 * v225) - (v202 * v227))));
							v191 = ((v222 + (v208 * v225)) + (v209 * ((v203 * v227) - (v204 * v226))));
							v192 = ((v218 + (v208 * v221)) + (v209 * ((v202 * v220) - (v203 * v219))));
							v193 = ((v217 + (v208 * v220)) + (v209 * ((v204 * v219) - (v202 * v221))));
							v194 = ((v216 + (v208 * v219)) + (v209 * ((v203 * v221) - (v204 * v220))));
							v195 = ((v210 + (v208 * v213)) + (v209 * ((v203 * v215) - (v204 * v214))));
							v196 = ((v211 + (v208 * v214)) + (v209 * ((v204 * v213) - (v202 * v215))));
							v197 = ((v212 + (v208 * v215)) + (v209 * ((v202 * v214) - (v203 * v213))));
							v198 = false;
						}
						var v228 = v197;
						var v229 = v196;
						var v230 = v195;
						var v231 = v194;
						var v232 = v193;
						var v233 = v192;
						var v234 = v191;
						var v235 = v190;
						var v236 = v189;
						if v198 {
							v228 = bitcast<f32>(signature_[5u].w);
							v229 = bitcast<f32>(signature_[5u].z);
							v230 = bitcast<f32>(signature_[5u].y);
							v231 = bitcast<f32>(signature_[6u].x);
							v232 = bitcast<f32>(signature_[6u].y);
							v233 = bitcast<f32>(signature_[6u].z);
							v234 = bitcast<f32>(signature_[6u].w);
							v235 = bitcast<f32>(signature_[7u].x);
							v236 = bitcast<f32>(signature_[7u].y);
						}
						let v237 = (v21 - (bitcast<f32>(signature_[7u].z) - (v184 * bitcast<f32>(signature_[8u].y))));
						let v238 = (v22 - (bitcast<f32>(signature_[7u].w) - (v184 * bitcast<f32>(signature_[8u].z))));
						let v239 = (v23 - (bitcast<f32>(signature_[8u].x) - (v184 * bitcast<f32>(signature_[8u].w))));
						let v240 = (((v230 * v237) + (v229 * v238)) + (v228 * v239));
						let v241 = (((v231 * v237) + (v232 * v238)) + (v233 * v239));
						let v242 = (((v234 * v237) + (v235 * v238)) + (v236 * v239));
						let v243 = (bitcast<f32>(signature_[9u].w) - v182);
						let v244 = (bitcast<f32>(signature_[10u].x) - v182);
						let v245 = (bitcast<f32>(signature_[10u].y) - v182);
						var v246 = 0u;
						if (max(max((abs(v240) - v243), (abs(v241) - v244)), (abs(v242) - v245)) > 0f) {
							let v247 = ((((select(0u, 2u, (v241 > v244)) | u32((v241 < (-v244)))) << 2u) | (select(0u, 2u, (v240 > v243)) | u32((v240 < (-v243))))) | ((select(0u, 2u, (v242 > v245)) | u32((v242 < (-v245)))) << 4u));
							v246 = v247;
						}
						v183 = v246;
					}
					var v248 = v181;
					if (v183 != 0u) {
						let v249 = (bitcast<f32>(signature_[3u].w) + bitcast<f32>(signature_[3u].z));
						let v250 = bitcast<f32>(signature_[9u].x);
						let v251 = bitcast<f32>(signature_[9u].y);
						let v252 = bitcast<f32>(signature_[9u].z);
						let v253 = (((v250 * v250) + (v251 * v251)) + (v252 * v252));
						var v254 = f32();
						var v255 = f32();
						var v256 = f32();
						var v257 = f32();
						var v258 = f32();
						var v259 = f32();
						var v260 = f32();
						var v261 = f32();
						var v262 = f32();
						var v263 = true;
						if (!((abs(v249) * v253) < 1e-20f)) {
							let v264 = sqrt(v253);
							let v265 = (v264 * (-v249));
							let v266 = (1f / v264);
							let v267 = (v250 * v266);
							let v268 = (v251 * v266);
							let v269 = (v252 * v266);
							let v270 = (abs(v265) < 0.03f);
							var v271 = f32();
							var v272 = true;
							if (!v270) {
								v271 = sin(v265);
								v272 = false;
							}
							var v273 = v271;
							if v272 {
								v273 = (v265 * (1f - ((v265 * v265) / 6f)));
							}
							let v274 = select((1f - cos(v265)), (v265 * (v273 * 0.5f)), v270);
							let v275 = bitcast<f32>(signature_[5u].y);
							let v276 = bitcast<f32>(signature_[5u].z);
							let v277 = bitcast<f32>(signature_[5u].w);
							let v278 = ((v268 * v277) - (v269 * v276));
							let v279 = ((v269 * v275) - (v267 * v277));
							let v280 = ((v267 * v276) - (v268 * v275));
							let v281 = bitcast<f32>(signature_[6u].x);
							let v282 = bitcast<f32>(signature_[6u].y);
							let v283 = bitcast<f32>(signature_[6u].z);
							let v284 = ((v268 * v283) - (v269 * v282));
							let v285 = ((v269 * v281) - (v267 * v283));
							let v286 = ((v267 * v282) - (v268 * v281));
							let v287 = bitcast<f32>(signature_[6u].w);
							let v288 = bitcast<f32>(signature_[7u].x);
							let v289 = bitcast<f32>(signature_[7u].y);
							let v290 = ((v268 * v289) - (v269 * v288));
							let v291 = ((v269 * v287) - (v267 * v289));
							let v292 = ((v267 * v288) - (v268 * v287));
							v254 = ((v289 + (v273 * v292)) + (v274 * ((v267 * v291) - (v268 * v290))));
							v255 = ((v288 + (v273 * v291)) + (v274 * ((v269 * v290) - (v267 * v292))));
							v256 = ((v287 + (v273 * v290)) + (v274 * ((v268 * v292) - (v269 * v291))));
							v257 = ((v283 + (v273 * v286)) + (v274 * ((v267 * v285) - (v268 * v284))));
							v258 = ((v282 + (v273 * v285)) + (v274 * ((v269 * v284) - (v267 * v286))));
							v259 = ((v281 + (v273 * v284)) + (v274 * ((v268 * v286) - (v269 * v285))));
							v260 = ((v275 + (v273 * v278)) + (v274 * ((v268 * v280) - (v269 * v279))));
							v261 = ((v276 + (v273 * v279)) + (v274 * ((v269 * v278) - (v267 * v280))));
							v262 = ((v277 + (v273 * v280)) + (v274 * ((v267 * v279) - (v268 * v278))));
							v263 = false;
						}
						var v293 = v262;
						var v294 = v261;
						var v295 = v260;
						var v296 = v259;
						var v297 = v258;
						var v298 = v257;
						var v299 = v256;
						var v300 = v255;
						var v301 = v254;
						if v263 {
							v293 = bitcast<f32>(signature_[5u].w);
							v294 = bitcast<f32>(signature_[5u].z);
							v295 = bitcast<f32>(signature_[5u].y);
							v296 = bitcast<f32>(signature_[6u].x);
							v297 = bitcast<f32>(signature_[6u].y);
							v298 = bitcast<f32>(signature_[6u].z);
							v299 = bitcast<f32>(signature_[6u].w);
							v300 = bitcast<f32>(signature_[7u].x);
							v301 = bitcast<f32>(signature_[7u].y);
						}
						let v302 = (v21 - (bitcast<f32>(signature_[7u].z) - (v249 * bitcast<f32>(signature_[8u].y))));
						let v303 = (v22 - (bitcast<f32>(signature_[7u].w) - (v249 * bitcast<f32>(signature_[8u].z))));
						let v304 = (v23 - (bitcast<f32>(signature_[8u].x) - (v249 * bitcast<f32>(signature_[8u].w))));
						let v305 = (((v295 * v302) + (v294 * v303)) + (v293 * v304));
						let v306 = (((v296 * v302) + (v297 * v303)) + (v298 * v304));
						let v307 = (((v299 * v302) + (v300 * v303)) + (v301 * v304));
						let v308 = bitcast<f32>(signature_[9u].w);
						let v309 = bitcast<f32>(signature_[10u].x);
						let v310 = bitcast<f32>(signature_[10u].y);
						let v311 = select(0.9087009f, 1.5325383f, v178);
						var v312 = v183;
						var v313 = v181;
						var v314 = f32();
						loop {
							let v315 = v312;
							let v316 = v313;
							let v317 = countTrailingZeros(v315);
							let v318 = select(0f, 1f, (v317 < 2u));
							let v319 = select(0f, 1f, ((v317 & 30u) == 2u));
							let v320 = select(0f, 1f, (v317 > 3u));
							let v321 = ((v317 & 1u) == 0u);
							let v322 = (((v310 * v320) + ((v308 * v318) + (v309 * v319))) + ((v307 * select((-v320), v320, v321)) + ((v305 * select((-v318), v318, v321)) + (v306 * select((-v319), v319, v321)))));
							let v323 = (v316 + (v311 * min(max(((1.25f - ((v322 * 0.5f) / v24)) * 1.3333334f), 0f), 1f)));
							let v324 = ((v315 + 4294967295u) & v315);
							if (v324 == 0u) {
								v314 = v323;
								break;
							}
							else {
								v312 = v324;
								v313 = v323;
								continue;
							}
						}
						v248 = v314;
					}
					let v325 = signature_[13u].x;
					var v326 = 0u;
					var v327 = 0u;
					var v328 = 0u;
					if (signature_[13u].y != 0u) {
						let v329 = signature_[13u].z;
						let v330 = v329 + v6 * 2u;
						let v331 = v325 * 2u + v6;
						let v332 = nearby_[v331];
						v326 = (vec2u(v332.x, v332.y).x & 15u);
						v327 = v37;
						v328 = v330;
					}
					var v333 = v248;
					if (v326 != 0u) {
						let v334 = select(0.9087009f, 1.5325383f, v178);
						let v335 = (v326 & 1u);
						var v336 = f32();
						var v337 = v248;
						var v338 = 0u;
						var v339 = true;
						if (v326 != 1u) {
							let v340 = (v326 & 14u);
							var v341 = 0u;
							var v342 = v248;
							var v343 = f32();
							loop {
								let v344 = v341;
								let v345 = v342;
								let v346 = v328 + (v344 * v327) * 2u;
								let v347 = contacts_[v346];
								let v348 = v328 + ((v344 | 1u) * v327) * 2u;
								let v349 = contacts_[v348];
								let v350 = ((v345 + (v334 * min(max(((1.25f - ((bitcast<f32>(v347.w) * 0.5f) / v24)) * 1.3333334f), 0f), 1f))) + (v334 * min(max(((1.25f - ((bitcast<f32>(v349.w) * 0.5f) / v24)) * 1.3333334f), 0f), 1f)));
								let v351 = (v344 + 2u);
								if (v351 == v340) {
									v343 = v350;
									break;
								}
								else {
									v341 = v351;
									v342 = v350;
									continue;
								}
							}
							v336 = v343;
							v337 = v343;
							v338 = v340;
							v339 = (v335 != 0u);
						}
						var v352 = v336;
						if v339 {
							let v353 = v328 + (v338 * v327) * 2u;
							let v354 = contacts_[v353];
							v352 = (v337 + (v334 * min(max(((1.25f - ((bitcast<f32>(v354.w) * 0.5f) / v24)) * 1.3333334f), 0f), 1f)));
						}
						v333 = v352;
					}
					let v355 = ((min(max((((v180 / sqrt((v25 * 9.81f))) + (-0.37f)) / 0.92999995f), 0f), 1f) * min(max(((1f - (v179 * v333)) * 6f), 0f), 1f)) * min(max(((v25 * v180) / ((bitcast<f32>(materials_[v16 + 5u].x) * 2e+02f) + 1e-20f)), 0f), 1f));
					v17 = floor((v355 * 4096f));
				}
				if (!(v17 == 0f)) {
					let v356 = signature_[12u].x;
					let v357 = v356 + v6;
					let v358 = point_[v357];
					let v359 = bitcast<f32>(v358.x);
					let v360 = bitcast<f32>(v358.y);
					let v361 = bitcast<f32>(v358.z);
					let v362 = signature_[14u].x;
					let v363 = wide_from_float(min(max(v17, (-1e+15f)), 1e+15f));
					let v364 = u32(atomicAdd(&splash_[v362 * 4u], u32(v363.x)));
					let v365 = (u32((v364 > (v363.x ^ 4294967295u))) + vec2u(v363.y >> 0u, 0u).x);
					if (v365 != 0u) {
						atomicAdd(&splash_[v362 * 4u + 1u], u32(v365));
					}
					let v366 = wide_from_float(min(max((v17 * v359), (-1e+15f)), 1e+15f));
					let v367 = u32(atomicAdd(&splash_[v362 * 4u + 2u], u32(v366.x)));
					let v368 = (u32((v367 > (v366.x ^ 4294967295u))) + vec2u(v366.y >> 0u, 0u).x);
					if (v368 != 0u) {
						atomicAdd(&splash_[v362 * 4u + 3u], u32(v368));
					}
					let v369 = wide_from_float(min(max((v17 * v360), (-1e+15f)), 1e+15f));
					let v370 = u32(atomicAdd(&splash_[v362 * 4u + 4u], u32(v369.x)));
					let v371 = (u32((v370 > (v369.x ^ 4294967295u))) + vec2u(v369.y >> 0u, 0u).x);
					if (v371 != 0u) {
						atomicAdd(&splash_[v362 * 4u + 5u], u32(v371));
					}
					let v372 = wide_from_float(min(max((v17 * v361), (-1e+15f)), 1e+15f));
					let v373 = u32(atomicAdd(&splash_[v362 * 4u + 6u], u32(v372.x)));
					let v374 = (u32((v373 > (v372.x ^ 4294967295u))) + vec2u(v372.y >> 0u, 0u).x);
					if (v374 != 0u) {
						atomicAdd(&splash_[v362 * 4u + 7u], u32(v374));
					}
				}
			}
		}
	}
}
